package reprise.gun;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import reprise.Recording.Row;
import reprise.physics.Body;

/** Made-up rounds of several robots, which are named by their number. We stand in the middle. */
final class Melee {
  static final double SIDE = 1000;
  static final double ME = SIDE / 2;

  private static final int TICKS_PER_SHOT = 16;
  private static final int LONGEST_FLIGHT = 80;

  private Melee() {}

  /** A robot that drives along one line, at the velocity that it wants in each tick. */
  static List<Row> driver(
      double x, double y, double headingRadians, int ticks, IntToDoubleFunction velocity) {
    Body body = new Body();
    body.setField(SIDE, SIDE);
    body.place(x, y, headingRadians, 0);
    List<Row> rows = new ArrayList<>();
    for (int tick = 1; tick <= ticks; tick++) {
      body.step(velocity.applyAsDouble(tick), 0);
      rows.add(new Row(0, tick, body.x(), body.y(), headingRadians, body.velocity(), 100, ME, ME));
    }
    return rows;
  }

  static IntToDoubleFunction toAndFro(int periodTicks) {
    return tick -> tick % periodTicks < periodTicks / 2 ? 8 : -8;
  }

  static IntToDoubleFunction atRandom(long seed) {
    Random random = new Random(seed);
    double[] velocity = {8};
    return tick -> velocity[0] *= random.nextInt(14) == 0 ? -1 : 1;
  }

  static void scan(MeleeGun gun, int robot, Row row) {
    gun.scan(
        "" + robot,
        row.tick(),
        ME,
        ME,
        row.x(),
        row.y(),
        row.heading(),
        row.velocity(),
        row.energy());
  }

  /** Shows a gun every tick of a round that has started, and returns what its shots hit. */
  static double hitRate(MeleeGun gun, List<List<Row>> robots, Aimer aimer) {
    int shots = 0;
    int hits = 0;
    for (int tick = 1; tick + LONGEST_FLIGHT < robots.get(0).size(); tick++) {
      for (int robot = 0; robot < robots.size(); robot++) {
        scan(gun, robot, robots.get(robot).get(tick - 1));
      }
      if (tick % TICKS_PER_SHOT == 0) {
        int now = tick;
        double heading = aimer.aim(tick).heading();
        gun.fired(3);
        shots++;
        hits +=
            robots.stream()
                    .anyMatch(rows -> Range.hits(rows.subList(now, now + LONGEST_FLIGHT), heading))
                ? 1
                : 0;
      }
    }
    return (double) hits / shots;
  }

  interface Aimer {
    Aim aim(int tick);
  }
}
