package reprise.internal.vote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import reprise.internal.guns.ReplayGun;
import reprise.physics.Body;

/** Gun 0 has the pattern gun's handicap, and gun 1 has none. */
class VirtualGunStatsTest {
  private final VirtualGunStats stats = new VirtualGunStats(new double[] {15, 0});
  private final Random random = new Random(21);
  private final Shot shot = shotAtAStillEnemy();

  @Test
  void aGunThatIsNotWinningMostlyRestsAndKeepsItsHitRate() {
    assertThat(waves(2000, 0.15, 0.2)).isGreaterThan(1500);
    assertThat(stats.hitRate(0)).isCloseTo(0.15, within(0.08));
  }

  @Test
  void aRestingGunTakesTheLeadOnceItHits() {
    waves(500, 0.1, 0.2);

    assertThat(waves(100, 1, 0.3)).isLessThanOrEqualTo(24);
    assertThat(stats.isBehind(1)).isTrue();
    assertThat(stats.workShare(0)).isEqualTo(1);
  }

  @Test
  void aGunThatMostlyHitsHardlyRests() {
    assertThat(waves(500, 0.8, 0.8)).isLessThan(25);
  }

  /** Returns in how many of them gun 0 rested. */
  private int waves(int count, double... hitRates) {
    int rests = 0;
    for (int wave = 0; wave < count; wave++) {
      for (int gun = 0; gun < hitRates.length; gun++) {
        shot.rested[gun] = stats.rests(gun);
        shot.offsets[gun] = !shot.rested[gun] && random.nextDouble() < hitRates[gun] ? 0 : 1;
      }
      rests += shot.rested[0] ? 1 : 0;
      stats.record(shot);
    }
    return rests;
  }

  private static Shot shotAtAStillEnemy() {
    var enemy = new Body();
    enemy.setField(800, 600);
    enemy.place(400, 300, 0, 0);
    var shot = new Shot(new ReplayGun[0], 2);
    shot.wave.start(100, 300, 2, 0, enemy);
    for (int moves = 0; !shot.wave.sweep(enemy, moves); moves++) {
      assertThat(moves).isLessThan(100);
    }
    return shot;
  }
}
