package reprise.tactics.internal.shield;

import reprise.physics.Physics;

/**
 * A bullet of ours that shoots down one of the enemy's. The two must cross within one turn's steps,
 * so it takes the tick and the power at which those steps overlap most.
 */
final class Interception {
  private static final double[] POWERS = {0.1, 0.15, 0.2, 0.3, 0.4};
  private static final int LONGEST_WAIT = 2;

  /** What a unit of power and a tick's wait cost, in whole overlaps. */
  private static final double PER_POWER = 0.8;

  private static final double PER_WAIT = 0.05;

  /** What a wait that we cannot make up for costs. */
  private static final double PER_LOST_TICK = 2;

  /** The bullets must meet this far from our middle. */
  private static final double CLEARANCE = 1.5 * Physics.HALF_WIDTH;

  /** The tick of the order to fire. */
  long tick = -1;

  double power;
  double headingRadians;

  /** When and where the bullets meet. */
  long meetTick;

  double x;

  double y;

  /**
   * Plans a shot from a point, no sooner than a tick. Without one, {@link #tick} stays as it is.
   *
   * @param mayWait whether the enemy's gun is slower than ours, so that we can catch up later
   */
  void plan(
      ForetoldShot shot,
      double shotRadians,
      double fromX,
      double fromY,
      long soonest,
      boolean mayWait,
      double mostPower) {
    double east = Math.sin(shotRadians);
    double north = Math.cos(shotRadians);
    // Distances along the enemy's bullet, which comes nearest to us at `closest`.
    double closest = (fromX - shot.x) * east + (fromY - shot.y) * north;
    double aside = (fromX - shot.x) * north - (fromY - shot.y) * east;
    double best = Double.NEGATIVE_INFINITY;
    for (int wait = 0; wait <= LONGEST_WAIT; wait++) {
      double cost = (mayWait ? PER_WAIT : PER_LOST_TICK) * wait;
      for (int i = 0; i < POWERS.length && (i == 0 || POWERS[i] <= mostPower); i++) {
        double speed = Physics.bulletSpeed(POWERS[i]);
        double flown = (soonest + wait - shot.tick) * shot.speed();
        for (double near = 0; flown < closest - near; near += speed, flown += shot.speed()) {
          double start = Math.max(flown, closest - along(near + speed, aside));
          double end = Math.min(flown + shot.speed(), closest - along(near, aside));
          double worth = (end - start) / shot.speed() - PER_POWER * POWERS[i] - cost;
          if (start < end && end < closest - CLEARANCE && worth > best) {
            best = worth;
            tick = soonest + wait;
            meetTick = tick + 1 + Math.round(near / speed);
            power = POWERS[i];
            x = shot.x + east * (start + end) / 2;
            y = shot.y + north * (start + end) / 2;
          }
        }
      }
    }
    headingRadians = Math.atan2(x - fromX, y - fromY);
  }

  private static double along(double radius, double aside) {
    return Math.sqrt(Math.max(0, radius * radius - aside * aside));
  }
}
