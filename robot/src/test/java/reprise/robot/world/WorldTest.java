package reprise.robot.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldTest {
  private final World world = Worlds.of(100, 100, 400, 300);
  private final Enemy enemy = world.enemy(0);

  @ParameterizedTest
  @CsvSource({
    "in the open, 400, 8, 1.9, 1.9",
    "too much for a shot, 400, 8, 4, 0",
    "a crash at full speed, 18, 0, 3, 0",
    "a crash while braking, 18, 0, 2, 0",
    "a crash and a shot, 18, 0, 4.5, 1.5"
  })
  void readsAShotOffADropInEnergy(
      String what, double x, double velocity, double drop, double power) {
    enemy.scan(40, x + 5, 300, 0, 8, 100);
    enemy.scan(41, x, 300, 0, velocity, 100 - drop);

    assertThat(enemy.firedPower).as(what).isCloseTo(power, within(1e-9));
  }

  @Test
  void aCrashIsNoShotWhileTheGunIsHot() {
    enemy.scan(40, 30, 300, 0, 8, 98);
    enemy.scan(41, 18, 300, 0, 0, 93.5);

    assertThat(enemy.firedPower).isZero();
  }

  @Test
  void seesAShotThroughAHitOfOursAndNoneInTheInactivityDrain() {
    world.credit(enemy.name, -10);
    enemy.scan(1, 400, 300, 0, 0, 88);
    assertThat(enemy.firedPower).isEqualTo(2);

    enemy.scan(2, 400, 300, 0, 0, 87.9);
    enemy.scan(3, 400, 300, 0, 0, 87.8);
    assertThat(enemy.firedPower).isZero();
  }

  @Test
  void aMeleeBecomesADuelWhenAnEnemyDiesEvenIfThatWasNotHeard() {
    World melee = Worlds.of(100, 100, 400, 300, 600, 300);
    assertThat(melee.duellist()).isNull();

    melee.others = 1;
    melee.enemy(1).scan(30, 600, 300, 0, 0, 100);
    melee.advanceTo(30);

    assertThat(melee.duellist().name).isEqualTo("enemy 1");
  }
}
