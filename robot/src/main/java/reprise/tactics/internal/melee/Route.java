package reprise.tactics.internal.melee;

import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.world.Rules;

/** A {@link Plan} as the rules play it: where we are after each tick. */
final class Route {
  static final int MOST_TICKS = 48;

  /** A robot this near to its goal brakes. */
  private static final double ARRIVED = 4;

  /** From this near, the way to a stop no longer allows full speed. */
  private static final double BRAKING = (Physics.MAX_SPEED + 1) * (Physics.MAX_SPEED + 1) / 4;

  final Plan plan = new Plan();

  /** Where we are after each tick, from none to {@link #ticks}. */
  final double[] xs = new double[MOST_TICKS + 1];

  final double[] ys = new double[MOST_TICKS + 1];

  int ticks;

  /** Whether it runs into a wall or a robot. */
  boolean crashes;

  private boolean over;

  private final Body end = new Body();
  private final Drive drive = new Drive();

  /** Writes a plan's order for a tick. */
  static void drive(Body body, Plan plan, int tick, Drive drive) {
    double x = tick < plan.turnTick ? plan.firstX : plan.lastX;
    double y = tick < plan.turnTick ? plan.firstY : plan.lastY;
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
   * Plays their plans side by side, a tick of each in turn. A route's tick waits for its last one,
   * so this gives the processor other work meanwhile. {@code reprise bench --matcher turn} times
   * it.
   */
  static void playAll(Body from, Route... routes) {
    for (Route route : routes) {
      route.end.copyFrom(from);
      route.ticks = 0;
      route.crashes = false;
      route.over = false;
    }
    boolean more = true;
    while (more) {
      more = false;
      for (Route route : routes) {
        more |= !route.over && route.playTick();
      }
    }
  }

  /** Plays a tick, and returns whether there was one to play. */
  private boolean playTick() {
    xs[ticks] = end.x();
    ys[ticks] = end.y();
    drive(end, plan, ticks, drive);
    boolean stands = drive.velocity == 0 && drive.turnRadians == 0 && end.velocity() == 0;
    if (ticks == MOST_TICKS || (stands && ticks >= plan.turnTick)) {
      over = true;
      return false;
    }
    crashes |= end.step(drive.velocity, drive.turnRadians);
    ticks++;
    return true;
  }

  /** Ends it where it would run into a robot. One that we overlap is no longer there. */
  void stopAt(Body robot, Rules rules) {
    if (touches(robot, 0, rules)) {
      return;
    }
    int step = 1;
    while (step <= ticks) {
      if (touches(robot, step, rules)) {
        ticks = step - 1;
        crashes = true;
      }
      double gap = Math.max(Math.abs(xs[step] - robot.x()), Math.abs(ys[step] - robot.y()));
      step += Math.max(1, (int) ((gap - Rules.CONTACT) / Physics.MAX_SPEED));
    }
  }

  /** The index of where we are after a time. */
  int step(double time) {
    return Math.max(0, Math.min(ticks, (int) time));
  }

  private boolean touches(Body robot, int step, Rules rules) {
    return rules.touch(xs[step] - robot.x(), ys[step] - robot.y());
  }
}
