package reprise.robot.move.melee;

import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.robot.steer.Order;

/** The way to a point and to a stop there, played by the rules. */
final class Leg {
  static final int MOST_TICKS = 30;

  /** A robot this near to its goal brakes. */
  private static final double ARRIVED = 4;

  /** Where we are after each tick, from none to {@link #ticks}. */
  final double[] xs = new double[MOST_TICKS + 1];

  final double[] ys = new double[MOST_TICKS + 1];

  /** Us at the end. */
  final Body end = new Body();

  int ticks;
  boolean hitsWall;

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
    hitsWall = false;
    for (ticks = 0; ; ticks++) {
      xs[ticks] = end.x();
      ys[ticks] = end.y();
      drive(end, x, y, order);
      if (ticks == MOST_TICKS
          || (order.velocity == 0 && order.turnRadians == 0 && end.velocity() == 0)) {
        return;
      }
      hitsWall |= end.step(order.velocity, order.turnRadians);
    }
  }

  /** The index of where we are after a time. */
  int step(double time) {
    return Math.max(0, Math.min(ticks, (int) time));
  }
}
