package reprise.robot.move.melee;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import reprise.robot.world.World;
import reprise.robot.world.Worlds;

class MeleeWavesTest {
  /** Every gun is first cool in this tick. */
  private static final int COOL_TICK = 30;

  private final World world = Worlds.of(100, 300, 500, 300, 790, 20);
  private final MeleeWaves waves = new MeleeWaves(world, new EnemyAims());

  @Test
  void aShotMakesItsLineOfFireDangerous() {
    scanUntil(COOL_TICK - 2, 100);
    assertThat(damageTo(100, 300)).isZero();

    scanUntil(COOL_TICK, 100);
    scanUntil(COOL_TICK + 1, 98);

    assertThat(damageTo(100, 300)).isGreaterThan(5 * damageTo(100, 400));
  }

  @Test
  void aHitOnTheShooterDoesNotHideItsShot() {
    scanUntil(COOL_TICK, 100);
    scanUntil(COOL_TICK + 1, 88);

    assertThat(damageTo(100, 300)).isPositive();
  }

  @Test
  void aCrashIsNoHiddenShot() {
    scanUntil(COOL_TICK, 100);
    world.enemy(0).scan(COOL_TICK, 500, 570, 0, 8, 100);
    world.advanceTo(COOL_TICK + 1);
    world.enemy(0).scan(COOL_TICK + 1, 500, 582, 0, 0, 97);
    waves.update();

    assertThat(damageTo(100, 300)).isZero();
  }

  @Test
  void aNearShotFindsRoomAmongTheWavesOfACrowd() {
    scanUntil(COOL_TICK, 100);
    for (int i = 0; i <= 60; i++) {
      world.meet("crowd " + i).scan(COOL_TICK, i < 60 ? 600 : 200, 300, 0, 0, 100);
    }
    world.advanceTo(COOL_TICK + 1);
    for (int i = 0; i < 60; i++) {
      world.meet("crowd " + i).scan(world.tick, 600, 300, 0, 0, 98);
    }
    waves.update();
    double ofCrowd = damageTo(100, 300);

    world.advanceTo(COOL_TICK + 2);
    world.meet("crowd 60").scan(world.tick, 200, 300, 0, 0, 98);
    waves.update();

    assertThat(damageTo(100, 300)).isGreaterThan(ofCrowd + 2);
  }

  @Test
  void anEnemysRateRisesForTheGuessThatHitsAndFallsForOneThatWouldHave() {
    var aim = new EnemyAim();
    double[] first = new double[Bearings.GUESSES];
    double[] second = new double[Bearings.GUESSES];
    first[0] = 1;
    second[1] = 1;
    for (int shot = 0; shot < 20; shot++) {
      aim.onMet(first, 1);
      aim.onHit(first, 1);
      aim.onMet(second, 1);
    }

    assertThat(aim.rate(0)).isGreaterThan(0.8);
    assertThat(aim.rate(1)).isLessThan(0.05);
  }

  @Test
  void paintsAShot() {
    scanUntil(COOL_TICK, 100);
    scanUntil(COOL_TICK + 10, 98);
    var image = new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB);

    waves.paint(image.createGraphics());

    // Ten ticks at 14 from the shooter, towards us.
    assertThat(
            Arrays.stream(image.getRGB(355, 295, 10, 10, null, 0, 10)).map(rgb -> rgb >> 16 & 255))
        .anyMatch(red -> red > 100);
  }

  /** Scans both enemies in every tick. The first has this energy. */
  private void scanUntil(int lastTick, double energy) {
    while (world.tick < lastTick) {
      world.advanceTo(world.tick + 1);
      world.enemy(0).scan(world.tick, 500, 300, 0, 0, energy);
      world.enemy(1).scan(world.tick, 790, 20, 0, 0, 0);
      waves.update();
    }
  }

  private double damageTo(double x, double y) {
    var leg = new Leg();
    leg.play(world.me, x, y);
    return waves.damageAlong(leg);
  }
}
