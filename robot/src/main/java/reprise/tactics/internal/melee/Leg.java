package reprise.tactics.internal.melee;

import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.world.Rules;

/** The way to a point and to a stop there, played by the rules. */
final class Leg {
  private static final int MOST_TICKS = 30;

  /** A robot this near to its goal brakes. */
  private static final double ARRIVED = 4;

  /** From this near, the way to a stop no longer allows full speed. */
  private static final double BRAKING = (Physics.MAX_SPEED + 1) * (Physics.MAX_SPEED + 1) / 4;

  /** Where we are after each tick, from none to {@link #ticks}. */
  final double[] xs = new double[MOST_TICKS + 1];

  final double[] ys = new double[MOST_TICKS + 1];

  int ticks;

  /** Whether it runs into a wall or a robot. */
  boolean crashes;

  double goalX;
  double goalY;
  private boolean over;

  private final Body end = new Body();
  private final Drive drive = new Drive();

  /** Writes a tick's order on the way to a point. */
  static void drive(Body body, double x, double y, Drive drive) {
    double distance = body.distanceTo(x, y);
    if (distance < ARRIVED) {
      drive.stop();
    } else {
      // Braking by 2 a tick from this speed takes that distance.
      double speed = distance < BRAKING ? 2 * Math.sqrt(distance) - 1 : Physics.MAX_SPEED;
      drive.goTo(body, x, y, distance, speed);
    }
  }

  /**
   * Plays started legs side by side, a tick of each in turn. A leg's tick waits for its last one,
   * so this gives the processor other work meanwhile. {@code reprise bench --matcher turn} times
   * it.
   */
  static void playAll(Leg[] legs, int count) {
    boolean more = true;
    while (more) {
      more = false;
      for (int leg = 0; leg < count; leg++) {
        more |= !legs[leg].over && legs[leg].playTick();
      }
    }
  }

  void start(Body from, double x, double y) {
    end.copyFrom(from);
    goalX = x;
    goalY = y;
    ticks = 0;
    crashes = false;
    over = false;
  }

  /** Plays a tick, and returns whether there was one to play. */
  private boolean playTick() {
    xs[ticks] = end.x();
    ys[ticks] = end.y();
    drive(end, goalX, goalY, drive);
    if (ticks == MOST_TICKS
        || (drive.velocity == 0 && drive.turnRadians == 0 && end.velocity() == 0)) {
      over = true;
      return false;
    }
    crashes |= end.step(drive.velocity, drive.turnRadians);
    ticks++;
    return true;
  }

  /** Ends it where it would run into a robot. One that we overlap is no longer there. */
  void stopAt(Body robot, Rules rules) {
    if (robot.distanceTo(xs[0], ys[0]) > ticks * Physics.MAX_SPEED + 2 * Rules.CONTACT
        || touches(robot, 0, rules)) {
      return;
    }
    for (int step = 1; step <= ticks; step++) {
      if (touches(robot, step, rules)) {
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

  private boolean touches(Body robot, int step, Rules rules) {
    return rules.touch(xs[step] - robot.x(), ys[step] - robot.y());
  }
}
