package reprise.tactics.internal.gun;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.physics.Body;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.World;

class MirrorTest {
  private final Scene scene = Scene.of(150, 150, 650, 450);
  private final World world = scene.world;
  private final Enemy enemy = world.enemy(0);
  private final Mirror mirror = new Mirror();
  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({"true, true, 2", "true, false, 10", "false, true, 0", "true, true, 30"})
  void findsTheMirrorAndTheDelay(boolean across, boolean upright, int delay) {
    for (int tick = 1; tick <= 300; tick++) {
      wander(tick);
      Body was = delay == 0 ? world.me : world.trail.at(tick - delay);
      watch(across ? 800 - was.x() : was.x(), upright ? 600 - was.y() : was.y());
    }

    assertThat(mirror.rate()).isGreaterThan(0.7);
    assertThat(mirror.delayTicks()).isEqualTo(delay);
    assertThat(mirror.x(world, 10)).isEqualTo(across ? 790 : 10);
    assertThat(mirror.y(world, 10)).isEqualTo(upright ? 590 : 10);
  }

  @Test
  void anEnemyThatGoesItsOwnWayIsNoMirror() {
    for (int tick = 1; tick <= 5000; tick++) {
      wander(tick);
      watch(400 + 250 * Math.sin(tick / 32.0), 300 + 250 * Math.cos(tick / 32.0));

      assertThat(mirror.rate()).isLessThan(MirrorAim.LEAST_RATE);
    }
  }

  @Test
  void twoRobotsThatStandOppositeAreNoMirror() {
    for (int tick = 1; tick <= 300; tick++) {
      watch(650, 450);
    }

    assertThat(mirror.rate()).isZero();
  }

  @Test
  void theLastEnemyOfAnotherMeleeStartsAfresh() {
    findsTheMirrorAndTheDelay(true, true, 2);
    Enemy other = scene.scan(1, 400, 300, 0, 0, 100).play().enemy(1);

    mirror.watch(world, other);

    assertThat(mirror.rate()).isLessThan(0.01);
  }

  private void wander(int tick) {
    world.me.step(tick % 50 < 25 ? 8 : -8, 0.2 * random.nextGaussian());
  }

  private void watch(double x, double y) {
    scene.scan(0, x, y, 0, 0, 100).play();
    mirror.watch(world, enemy);
  }
}
