package reprise.robot.move.melee;

import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.robot.steer.Order;

/** The way to a point and to a stop there, played by the rules. */
final class Leg {
  private static final int MOST_TICKS = 30;

  /** Two boxes touch within this on both axes. */
  private static final double CONTACT = 2 * Physics.HALF_WIDTH;

  /** A robot this near to its goal brakes. */
  private static final double ARRIVED = 4;

  /** Where we are after each tick, from none to {@link #ticks}. */
  final double[] xs = new double[MOST_TICKS + 1];

  final double[] ys = new double[MOST_TICKS + 1];

  int ticks;

  /** Whether it runs into a wall or a robot. */
  boolean crashes;

  private final Body end = new Body();
  private final Order order = new Order();

  /** Writes a tick's order on the way to a point. */
  static void drive(Body body, double x, double y, Order order) {
    double distance = body.distanceTo(x, y);
    if (distance < ARRIVED) {
      order.stop();
    } else {
      // Braking by 2 a tick from this speed takes that distance.
      order.goTo(body, x, y, Math.min(Physics.MAX_SPEED, 2 * Math.sqrt(distance) - 1));
    }
  }

  void play(Body from, double x, double y) {
    end.copyFrom(from);
    crashes = false;
    for (ticks = 0; ; ticks++) {
      xs[ticks] = end.x();
      ys[ticks] = end.y();
      drive(end, x, y, order);
      if (ticks == MOST_TICKS
          || (order.velocity == 0 && order.turnRadians == 0 && end.velocity() == 0)) {
        return;
      }
      crashes |= end.step(order.velocity, order.turnRadians);
    }
  }

  /** Ends it where it would run into a robot. One that we overlap is no longer there. */
  void stopAt(Body robot) {
    if (robot.distanceTo(xs[0], ys[0]) > ticks * Physics.MAX_SPEED + 2 * CONTACT
        || touches(robot, 0)) {
      return;
    }
    for (int step = 1; step <= ticks; step++) {
      if (touches(robot, step)) {
        ticks = step - 1;
        crashes = true;
      }
    }
  }

  double endX() {
    return xs[ticks];
  }

  double endY() {
    return ys[ticks];
  }

  /** The index of where we are after a time. */
  int step(double time) {
    return Math.max(0, Math.min(ticks, (int) time));
  }

  private boolean touches(Body robot, int step) {
    return Math.abs(xs[step] - robot.x()) < CONTACT && Math.abs(ys[step] - robot.y()) < CONTACT;
  }
}
