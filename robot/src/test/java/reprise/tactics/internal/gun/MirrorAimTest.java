package reprise.tactics.internal.gun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.PlannedPath;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.World;

class MirrorAimTest {
  private static final int NOW = 300;

  private final Scene scene = Scene.of(200, 300, 600, 300);
  private final World world = scene.world;
  private final Enemy enemy = world.enemy(0);
  private final Circling plan = new Circling();
  private final MirrorAim aim = new MirrorAim(world, new Mirror(), plan);
  private final Body next = new Body();

  @ParameterizedTest
  @CsvSource({"0, 3", "4, 0.5", "20, 2", "50, 1"})
  void theBulletMeetsTheImage(int delay, double power) {
    follow(delay);

    assertThat(aim.aim(enemy, next, power, 0.1)).isTrue();

    double heading = aim.headingRadians(next);
    double nearest = Double.MAX_VALUE;
    for (int flown = 1; flown < PlannedPath.TICKS; flown++) {
      double way = flown * Physics.bulletSpeed(power);
      double dx = next.x() + way * Math.sin(heading) - (800 - x(NOW + flown - delay));
      double dy = next.y() + way * Math.cos(heading) - (600 - y(NOW + flown - delay));
      nearest = Math.min(nearest, Math.hypot(dx, dy));
    }
    assertThat(nearest).isLessThan(Physics.HALF_WIDTH);
  }

  @Test
  void asksToKeepThePlaceOnlyOnceItHasFired() {
    follow(4);
    aim.aim(enemy, next, 2, 0.1);
    assertThat(plan.kept).isEmpty();

    scene.play();
    aim.onFired();

    assertThat(plan.kept).singleElement().matches(tick -> tick > NOW);
  }

  @Test
  void givesWayToASurerGunAndNeedsAPlan() {
    follow(4);
    assertThat(aim.aim(enemy, next, 2, 0.99)).isFalse();

    plan.known = false;
    assertThat(aim.aim(enemy, next, 2, 0.1)).isFalse();
  }

  private void follow(int delay) {
    for (int tick = 1; tick <= NOW; tick++) {
      world.me.place(x(tick), y(tick), 0, 8);
      scene.scan(0, 800 - x(tick - delay), 600 - y(tick - delay), 0, 8, 100).play();
      aim.watch();
    }
    next.place(x(NOW + 1), y(NOW + 1), 0, 8);
  }

  private static double x(long tick) {
    return 170 + 100 * Math.sin(tick / 25.0);
  }

  private static double y(long tick) {
    return 300 + 200 * Math.cos(tick / 25.0);
  }

  /** Drives round an ellipse. */
  private final class Circling implements PlannedPath {
    final List<Long> kept = new ArrayList<>();
    boolean known = true;

    @Override
    public boolean trace(double[] xs, double[] ys) {
      for (int ahead = 0; ahead <= TICKS; ahead++) {
        xs[ahead] = x(world.tick() + ahead);
        ys[ahead] = y(world.tick() + ahead);
      }
      return known;
    }

    @Override
    public void keep(long tick, double x, double y) {
      assertThat(Math.hypot(x - x(tick), y - y(tick))).isCloseTo(0, within(1e-9));
      kept.add(tick);
    }
  }
}
