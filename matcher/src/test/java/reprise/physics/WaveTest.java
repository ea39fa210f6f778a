package reprise.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Holds a wave's hits to bullets flown one by one, as the engines fly them. */
class WaveTest {
  private static final double ORIGIN = 2500;
  private static final double HAIR_RADIANS = 1e-6;

  private final Wave wave = new Wave();

  @Property(seed = "1", tries = 2000)
  void bulletsHitAHairInsideTheHitsAndMissAHairOutside(
      @ForAll Physics physics, @ForAll @IntRange(max = 2) int delay, @ForAll long seed) {
    var random = new Random(seed);
    var enemy = new Body(physics);
    enemy.setField(2 * ORIGIN, 2 * ORIGIN);
    double bearing = random.nextDouble(7);
    double distance = random.nextDouble(90, 600);
    enemy.place(
        ORIGIN + distance * Math.sin(bearing),
        ORIGIN + distance * Math.cos(bearing),
        random.nextDouble(7),
        random.nextDouble(-8, 8));
    wave.start(ORIGIN, ORIGIN, random.nextDouble(0.1, 3), delay, enemy);
    double turn = random.nextDouble(-0.05, 0.05);
    List<double[]> path = new ArrayList<>();
    boolean passed = false;
    for (int moves = 0; moves < 220; moves++) {
      path.add(new double[] {enemy.x(), enemy.y()});
      passed = passed || wave.sweep(enemy, moves);
      enemy.step(enemy.velocity(), turn);
    }

    List<double[]> flight = path.subList(delay, path.size());
    assertThat(passed).isTrue();
    assertThat(hits(physics, flight, wave.lowRadians() + HAIR_RADIANS)).isTrue();
    assertThat(hits(physics, flight, wave.highRadians() - HAIR_RADIANS)).isTrue();
    assertThat(hits(physics, flight, wave.lowRadians() - HAIR_RADIANS)).isFalse();
    assertThat(hits(physics, flight, wave.highRadians() + HAIR_RADIANS)).isFalse();
    assertThat(Math.max(-wave.lowRadians(), wave.highRadians())).isLessThan(wave.reachRadians());
  }

  @Test
  void aGuessFactorOfOneIsTheMaximumEscapeAngleTheWayThatTheTargetCircled() {
    var enemy = new Body();
    enemy.place(0, 1000, 0, 0);
    wave.start(0, 0, 3, 0, enemy);
    assertThat(wave.guessFactor(1)).isNaN();
    double escape = Math.asin(8.0 / 11);
    enemy.place(-1000 * Math.sin(escape), 1000 * Math.cos(escape), 0, 0);
    int moves = 0;
    while (!wave.sweep(enemy, moves)) {
      moves++;
    }
    assertThat(wave.guessFactor(-1)).isCloseTo(1, within(1e-3));
  }

  @Test
  void everyBulletHitsARobotThatCoversTheOrigin() {
    var enemy = new Body();
    enemy.place(105, 110, 0, 0);
    wave.start(100, 100, 1, 0, enemy);
    assertThat(wave.sweep(enemy, 0)).isTrue();
    assertThat(wave.highRadians() - wave.lowRadians()).isCloseTo(2 * Math.PI, within(1e-9));
  }

  @Test
  void aRobotThatReachesTheOriginAfterTheBulletsLeftIsNotHitByThemAll() {
    for (Physics physics : Physics.values()) {
      var enemy = new Body(physics);
      enemy.setField(2 * ORIGIN, 2 * ORIGIN);
      enemy.place(ORIGIN, ORIGIN + 40, Math.PI, 8);
      wave.start(ORIGIN, ORIGIN, 3, 0, enemy);
      List<double[]> flight = new ArrayList<>();
      for (int moves = 0; moves < 10; moves++) {
        flight.add(new double[] {enemy.x(), enemy.y()});
        wave.sweep(enemy, moves);
        enemy.step(8, 0);
      }
      assertThat(hits(physics, flight, wave.highRadians() - HAIR_RADIANS)).isTrue();
      assertThat(hits(physics, flight, wave.highRadians() + HAIR_RADIANS)).isFalse();
    }
  }

  private boolean hits(Physics physics, List<double[]> flight, double offset) {
    double dx = wave.speed() * Math.sin(wave.headingRadians(offset));
    double dy = wave.speed() * Math.cos(wave.headingRadians(offset));
    for (int step = 0; step < flight.size(); step++) {
      double[] at = flight.get(step);
      double x = ORIGIN + step * dx;
      double y = ORIGIN + step * dy;
      var line = new Line2D.Double(x, y, x + dx, y + dy);
      if (physics == Physics.CLASSIC
          ? line.intersects(new Rectangle2D.Double(at[0] - 18, at[1] - 18, 36, 36))
          : step > 0 && line.ptSegDist(at[0], at[1]) <= 18) {
        return true;
      }
    }
    return false;
  }
}
