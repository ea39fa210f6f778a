package reprise.tactics.internal.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.gun.Platform;
import reprise.turn.BulletEvent.Kind;
import reprise.turn.Round;

class WorldTest {
  private final Scene scene = Scene.of(100, 100, 400, 300);
  private final World world = scene.world;
  private final Enemy enemy = world.enemy(0);

  @Test
  void theLastOfAnEnemysEnergyIsAShotHoweverLittle() {
    scene.scan(0, 400, 300, 0, 0, 0.04).playAt(60);

    scene.scan(0, 400, 300, 0, 0, 0).play();

    assertThat(enemy.firedPower()).isEqualTo(0.1);
  }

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
    scanUntil(39);
    scene.scan(0, x + 5, 300, 0, 8, 100).play();
    scene.scan(0, x, 300, 0, velocity, 100 - drop).play();

    assertThat(enemy.firedPower()).as(what).isCloseTo(power, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({"0.5, 0", "2.5, 2", "1.9, 1.9"})
  void aRobotThatSpeedsUpIntoAWallFromTwoLosesHalfAUnit(double drop, double power) {
    scanUntil(39);
    scene.scan(0, 20, 300, 0, 2, 100).play();
    scene.scan(0, 18, 300, 0, 0, 100 - drop).play();

    assertThat(enemy.firedPower()).isEqualTo(power);
  }

  @Test
  void aCrashIsNoShotWhileTheGunIsHot() {
    scanUntil(39);
    scene.scan(0, 30, 300, 0, 8, 98).play();
    scene.scan(0, 18, 300, 0, 0, 93.5).play();

    assertThat(enemy.firedPower()).isZero();
  }

  @Test
  void seesAShotThroughAHitOfOurs() {
    world.onFired(2);
    scene.end(Kind.OURS_HIT_ROBOT, 0, world.ownBullets.newest(), 1);
    scene.scan(0, 400, 300, 0, 0, 88).play();

    assertThat(enemy.firedPower()).isEqualTo(2);
  }

  /** The drain starts in the first of these ticks. The enemy's shot is in the third. */
  @ParameterizedTest
  @CsvSource({"0, 1", "0.1, 1", "1.5, 1", "3, 1", "0, 5", "2, 5"})
  void theInactivityDrainIsNoShotAndAddsNothingToOne(double power, int ticksPerScan) {
    double energy = 100;
    for (int scan = 1; scan <= 5; scan++) {
      for (int tick = 0; tick < ticksPerScan; tick++) {
        scene.energy -= 0.1;
        energy -= 0.1;
        if (tick < ticksPerScan - 1) {
          scene.play();
        }
      }
      energy -= scan == 3 ? power : 0;
      scene.scan(0, 400, 300, 0, 0, energy).play();

      assertThat(enemy.firedPower()).isEqualTo(scan == 3 ? power : 0);
    }
  }

  @Test
  void shotsOfTheLeastPowerInARowAreNoDrain() {
    for (int shot = 1; shot <= 3; shot++) {
      scene.scan(0, 400, 300, 0, 0, 100 - 0.1 * shot).playAt(11L * shot);

      assertThat(enemy.firedPower()).isEqualTo(0.1);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "CLASSIC, 0.5, 12",
    "CLASSIC, 1, 13",
    "CLASSIC, 1.5, 14",
    "CLASSIC, 1.95, 14",
    "CLASSIC, 2, 14",
    "CLASSIC, 3, 16",
    "TANK_ROYALE, 2, 15"
  })
  void aGunCoolsAsTheGameSubtracts(Platform game, double power, int ticks) {
    for (double energy = 3.3; energy < 100; energy += 4.7) {
      Scene round = new Scene(new Round(game, 800, 600), 100, 100, 400, 300);
      round.scan(0, 400, 300, 0, 0, energy).playAt(40);
      Enemy shooter = round.scan(0, 400, 300, 0, 0, energy - power).play().enemy(0);

      assertThat(shooter.coolTick()).isEqualTo(40 + ticks);
    }
  }

  @Test
  void anEnemyThatWasOutOfSightKeepsWhatWeKnewOfItsGun() {
    scanUntil(200);
    scene.scan(0, 400, 300, 0, 0, 99.5).play();
    scene.playAt(230);
    assertThat(world.enemyCount()).isZero();

    Enemy again = scene.scan(0, 400, 300, 0, 0, 99.5).play().enemy(0);
    assertThat(again.coolTick()).isEqualTo(212);
    assertThat(again.lastPower()).isEqualTo(0.5);

    scene.scan(0, 400, 300, 0, 0, 98).playAt(300);
    assertThat(again.coolTick()).as("after shots that we did not see").isEqualTo(300);
    assertThat(again.firedPower()).isZero();
  }

  @Test
  void findsAShotThatTheRobotsOwnCodeFired() {
    scene.gunRadians = 1;
    scene.play();
    scene.gunRadians = 1.2;
    scene.gunHeat = 1.2;
    scene.energy -= 1.5;
    Bullet bullet = scene.play().ownBullets.newest();

    assertThat(bullet.tick).isEqualTo(1);
    assertThat(bullet.power).isCloseTo(1.5, within(1e-9));
    assertThat(bullet.east).isEqualTo(Math.sin(1));
    assertThat(world.isDraining()).isFalse();
  }

  @Test
  void aSentrysBulletIsNotTheEnemys() {
    var bullet = new Bullet();
    bullet.set(0, 400, 300, 4, 3);
    scene.end(Kind.THEIRS_HIT_US, 7, bullet, 1).play();

    assertThat(world.foundBullets()).isEmpty();
    assertThat(world.hitsTaken()).isZero();
  }

  @Test
  void aTeammateIsNoEnemy() {
    Scene team = new Scene(Scene.round().setOthers(2, Scene.name(1)), 100, 100, 400, 300, 200, 200);

    assertThat(team.world.duellist().name).isEqualTo(Scene.name(0));
    assertThat(team.kill(1).play().enemiesAlive()).isEqualTo(1);
    assertThat(team.world.teammateCount()).isZero();
  }

  @Test
  void aMeleeBecomesADuelWhenAnEnemyDiesEvenIfThatWasNotHeard() {
    Scene melee = Scene.of(100, 100, 400, 300, 600, 300);
    assertThat(melee.world.duellist()).isNull();

    melee.others = 1;
    assertThat(melee.scan(1, 600, 300, 0, 0, 100).playAt(30).duellist().name).isEqualTo("enemy 1");
  }

  private void scanUntil(int lastTick) {
    while (world.tick() < lastTick) {
      scene.scan(0, 400, 300, 0, 0, 100).play();
    }
  }
}
