package reprise.robot.move.wave;

import static org.assertj.core.api.Assertions.assertThat;
import static reprise.robot.world.Worlds.step;

import java.util.Random;
import org.junit.jupiter.api.Test;
import reprise.robot.world.TrackedBullet;
import reprise.robot.world.World;
import reprise.robot.world.Worlds;

/** Shadows against bullets flown step by step. {@code ShadowsIT} has them in the engine. */
class ShadowsTest {
  private static final double POWER = 2;

  private final World world = Worlds.of(150, 150, 500, 400);
  private final double bearing = world.enemy(0).bearingRadiansFrom(world.me);
  private final EnemyWave shot = new EnemyWave(0);

  ShadowsTest() {
    shot.wave.start(500, 400, POWER, 0, world.me);
    shot.reset(false);
  }

  @Test
  void stepsOfOneTurnThatCrossAreDarkAndThoseATurnApartHalfDark() {
    var random = new Random(1);
    int shaded = 0;
    for (int trial = 0; trial < 100; trial++) {
      var ours = new TrackedBullet();
      double heading = bearing + random.nextDouble(-0.7, 0.7);
      ours.set(random.nextInt(-20, 20), 150, 150, heading, random.nextDouble(0.1, 3));
      var shadows = new Shadows();
      shadows.cast(ours, shot.wave, 0);

      for (double offset = -0.7; offset < 0.7; offset += 0.007) {
        var theirs = new TrackedBullet();
        theirs.set(0, 500, 400, shot.wave.headingRadians(offset), POWER);
        double light = light(ours, theirs);
        assertThat(shadows.lightAt(offset)).isEqualTo(light);
        shaded += light < 1 ? 1 : 0;
      }
    }
    assertThat(shaded).isGreaterThan(100);
  }

  @Test
  void aBulletThatHasHitSomethingCastsNoShadowFurtherOn() {
    world.onFired(bearing + 0.3, 1);
    shot.danger.reset(shot.wave, 1);
    shot.danger.normalise();
    shot.shade(world);
    assertThat(shot.chanceBetween(-1, 1)).isLessThan(0.99);

    TrackedBullet ours = world.newestBullet();
    double flown = 3 * ours.speed();
    world.onSpent(3, ours.x + flown * ours.east, ours.y + flown * ours.north);
    shot.shade(world);

    assertThat(shot.chanceBetween(-1, 1)).isGreaterThan(0.9999);
  }

  private static double light(TrackedBullet ours, TrackedBullet theirs) {
    for (long tick = ours.tick; tick < 45; tick++) {
      for (long other = Math.max(0, tick - 1); other <= tick + 1; other++) {
        if (step(ours, tick).intersectsLine(step(theirs, other))) {
          return other == tick ? 0 : 0.5;
        }
      }
    }
    return 1;
  }
}
