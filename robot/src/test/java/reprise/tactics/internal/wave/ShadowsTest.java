package reprise.tactics.internal.wave;

import static org.assertj.core.api.Assertions.assertThat;
import static reprise.tactics.internal.world.Scene.step;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.tactics.internal.world.Bullet;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.World;
import reprise.turn.BulletEvent.Kind;

/** Shadows against bullets flown step by step. {@code ShadowsIT} has them in the engine. */
class ShadowsTest {
  private static final double POWER = 2;

  private final Scene scene = Scene.of(150, 150, 500, 400);
  private final World world = scene.world;
  private final double bearing = world.enemy(0).bearingRadiansFrom(world.me);
  private final EnemyWave shot = new EnemyWave(0);

  ShadowsTest() {
    shot.wave.start(500, 400, POWER, 0, world.me);
    shot.reset("", false, false);
  }

  @Test
  void stepsOfOneTurnThatCrossAreDarkAndThoseATurnApartHalfDark() {
    var random = new Random(1);
    int shaded = 0;
    for (int trial = 0; trial < 100; trial++) {
      var ours = new Bullet();
      double heading = bearing + random.nextDouble(-0.7, 0.7);
      ours.set(random.nextInt(-20, 20), 150, 150, heading, random.nextDouble(0.1, 3));
      var shadows = new Shadows();
      shadows.cast(ours, shot.wave, 0);

      for (double offset = -0.7; offset < 0.7; offset += 0.007) {
        var theirs = new Bullet();
        theirs.set(0, 500, 400, shot.wave.headingRadians(offset), POWER);
        double light = light(ours, theirs);
        assertThat(shadows.lightAt(offset)).isEqualTo(light);
        shaded += light < 1 ? 1 : 0;
      }
    }
    assertThat(shaded).isGreaterThan(100);
  }

  /** The engine reports a bullet up to two steps short. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void aBulletThatHasHitSomethingCastsNoShadowFurtherOn(int stepsShort) {
    scene.gunRadians = bearing + 0.3;
    scene.play().onFired(1);
    shot.danger.reset(shot.wave, 1);
    shot.danger.normalise();
    shot.shade(world);
    assertThat(shot.chanceBetween(-1, 1)).isLessThan(0.99);

    scene.end(Kind.OURS_HIT_BULLET, 0, world.ownBullets.newest(), 5 - stepsShort).playAt(5);
    shot.shade(world);

    assertThat(shot.chanceBetween(-1, 1)).isGreaterThan(0.9999);
  }

  private static double light(Bullet ours, Bullet theirs) {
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
