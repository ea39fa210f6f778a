package reprise.gun;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The gun learns hits only from bullets that flew. Its enemy stands still, so every aim hits. */
class BentAimTest {
  @ParameterizedTest
  @EnumSource(Platform.class)
  void aBulletAlongTheAimIsAHit(Platform platform) {
    assertThat(hits(platform, (gun, heading) -> gun.fired(2))).containsOnly(true);
    assertThat(hits(platform, (gun, heading) -> gun.fired(2, heading))).containsOnly(true);
  }

  @ParameterizedTest
  @EnumSource(Platform.class)
  void aBulletThatWasBentAwayIsNoHit(Platform platform) {
    double bend = platform == Platform.CLASSIC ? 0.3 : 17;

    assertThat(hits(platform, (gun, heading) -> gun.fired(2, heading + bend))).containsOnly(false);
  }

  @ParameterizedTest
  @EnumSource(Platform.class)
  void anAimThatWasNeverFiredIsNoHit(Platform platform) {
    assertThat(hits(platform, (gun, heading) -> {})).containsOnly(false);
  }

  /** Aims are further apart than the gun waits before it follows one that was not fired. */
  private static List<Boolean> hits(Platform platform, BiConsumer<PatternGun, Double> fire) {
    PatternGun gun = PatternGun.builder().platform(platform).capacity(1000).build();
    List<Boolean> hits = new ArrayList<>();
    gun.ensemble().addLearner(shot -> hits.add(shot.hitsAt(shot.bulletOffset())));
    gun.newRound(800, 600);
    for (int tick = 1; tick < 400; tick++) {
      gun.scan(tick, 100, 100, 400, 300, 0, 0, 100);
      if (tick % 50 == 0) {
        fire.accept(gun, gun.aim(100, 100, 2).heading());
      }
    }
    return hits;
  }
}
