package reprise.tactics.internal.melee;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.Sketch;
import reprise.tactics.internal.world.World;

class MeleeWavesTest {
  /** Every gun is first cool in this tick. */
  private static final int COOL_TICK = 30;

  private final Scene scene = Scene.of(100, 300, 500, 300, 790, 20);
  private final World world = scene.world;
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
    scene.scan(0, 500, 570, 0, 8, 100).play();
    scene.scan(0, 500, 582, 0, 0, 97).play();
    waves.update();

    assertThat(damageTo(100, 300)).isZero();
  }

  @Test
  void aNearShotFindsRoomAmongTheWavesOfACrowd() {
    scanUntil(COOL_TICK, 100);
    for (int i = 0; i <= 60; i++) {
      scene.scan(2 + i, i < 60 ? 600 : 200, 300, 0, 0, 100);
    }
    scene.play();
    for (int i = 0; i < 60; i++) {
      scene.scan(2 + i, 600, 300, 0, 0, 98);
    }
    scene.play();
    waves.update();
    double ofCrowd = damageTo(100, 300);

    scene.scan(62, 200, 300, 0, 0, 98).play();
    waves.update();

    assertThat(damageTo(100, 300)).isGreaterThan(ofCrowd + 2);
  }

  @Test
  void anEnemysRateRisesForTheGuessThatHitsAndFallsForOneThatWouldHave() {
    var aim = new EnemyAim(null);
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
    var sketch = new Sketch();
    waves.paint(sketch);

    // Ten ticks at 14 from the shooter, towards us.
    assertThat(sketch.marks)
        .anyMatch(dot -> Math.hypot(dot.x() - 360, dot.y() - 300) < 5 && dot.color() >>> 24 > 100);
  }

  /** Scans both enemies in every tick. The first has this energy. */
  private void scanUntil(int lastTick, double energy) {
    while (world.tick() < lastTick) {
      scene.scan(0, 500, 300, 0, 0, energy).scan(1, 790, 20, 0, 0, 0).play();
      waves.update();
    }
  }

  private double damageTo(double x, double y) {
    var route = new Route();
    route.plan.goTo(x, y);
    Route.playAll(world.me, route);
    return waves.damageAlong(route);
  }
}
