package reprise.physics;

import reprise.internal.Angles;
import reprise.internal.Require;

/**
 * All the bullets that could leave one point in one tick, and exactly which of them meet a robot: a
 * classic one's box, or the circle of a bot of Tank Royale. It serves a gun and a surfer alike.
 *
 * <p>A bullet is named by its <em>offset</em>: its angle in radians from the line of sight,
 * clockwise. Time is counted in the target's <em>moves</em> since {@link #start}. Call {@link
 * #sweep} with the target, real or predicted, after each number of moves until the wave has passed,
 * and read the hits. An enemy's shot that a scan shows in tick T left from where it was in T − 1,
 * and was aimed at where you were in T − 2: start at that, with a delay of 1. A wave can be started
 * again, and allocates nothing. Not thread safe.
 */
public final class Wave {
  /** No part of a robot is further from its centre. */
  private static final double HALF_DIAGONAL = Physics.HALF_WIDTH * Math.sqrt(2);

  /** No reach is wider, though a robot at point-blank range could get behind the wave. */
  private static final double WIDEST_RADIANS = 0.6 * Math.PI;

  private double x;
  private double y;
  private double speed = Physics.bulletSpeed(Physics.MAX_POWER);
  private double distance;
  private int delayTicks;
  private double escapeRadians;
  private double sightRadians;
  private final Hits hits = new Hits();

  /** Makes a wave to {@link #start}. */
  public Wave() {}

  /**
   * Starts the wave from a point, with its line of sight to the target and no hits.
   *
   * @param power cut to 0.1 to 3, as the engine cuts it
   * @param delayTicks the moves that the target makes before the order to fire is given: 1 for a
   *     gun that turns now and fires in the next tick, and 0 for one that fires now
   */
  public void start(double x, double y, double power, int delayTicks, Body target) {
    Require.coordinate("x", x);
    Require.coordinate("y", y);
    Require.finite("power", power);
    this.delayTicks = Require.between("delayTicks", delayTicks, 0, Short.MAX_VALUE);
    this.x = x;
    this.y = y;
    speed = Physics.bulletSpeed(Math.max(Physics.MIN_POWER, power));
    escapeRadians = Math.PI / 2 - Angles.acos(Physics.MAX_SPEED / speed);
    distance = target.distanceTo(x, y);
    sightRadians = Angles.atan2(target.x() - x, target.y() - y);
    hits.look(
        distance > 0 ? (target.x() - x) / distance : 0,
        distance > 0 ? (target.y() - y) / distance : 1);
  }

  /** Becomes another wave, with its hits so far, so that a prediction can branch off. */
  public void copyFrom(Wave other) {
    x = other.x;
    y = other.y;
    speed = other.speed;
    distance = other.distance;
    delayTicks = other.delayTicks;
    escapeRadians = other.escapeRadians;
    sightRadians = other.sightRadians;
    hits.copyFrom(other.hits);
  }

  /**
   * Adds the bullets that meet the target in the turn after it has made some moves. Bullets move
   * before robots do, so a bullet's first step meets a target that has moved only for the delay.
   * Tank Royale tests the same steps against the same places, but the first.
   *
   * @return whether the wave has passed the target, so that no later sweep can add a hit
   */
  public boolean sweep(Body target, int moves) {
    double dx = target.x() - x;
    double dy = target.y() - y;
    double near = radius(moves);
    double reach = near + speed + HALF_DIAGONAL;
    if (dx * dx + dy * dy >= reach * reach) {
      return false;
    }
    return target.physics() == Physics.CLASSIC
        ? near >= 0 && hits.addBox(dx, dy, near, near + speed)
        : near > 0 && hits.addCircle(dx, dy, near, near + speed);
  }

  /** Forgets the hits, for another path. */
  public void clearHits() {
    hits.clear();
  }

  /** Returns whether any bullet has met the target. */
  public boolean hasHits() {
    return hits.any();
  }

  /** Returns the lowest offset that has hit, or +∞ if none has. */
  public double lowRadians() {
    return hits.any() ? hits.lowRadians() : Double.POSITIVE_INFINITY;
  }

  /** Returns the highest offset that has hit, or −∞ if none has. */
  public double highRadians() {
    return hits.any() ? hits.highRadians() : Double.NEGATIVE_INFINITY;
  }

  /**
   * Returns the guess factor of the middle of the hits, or NaN if there are none. The offset of a
   * guess factor is its product with {@code side} and {@link #maxEscapeRadians}.
   *
   * @param side +1 if the target was circling clockwise at the start, and -1 if not
   */
  public double guessFactor(int side) {
    return Require.sign("side", side) * (lowRadians() + highRadians()) / 2 / escapeRadians;
  }

  /** Returns the maximum escape angle, asin(8 / speed), which takes no account of walls. */
  public double maxEscapeRadians() {
    return escapeRadians;
  }

  /**
   * Returns the widest offset that can hit: the escape angle, with the target's size and the delay.
   * Within 100 units, a hit may lie beyond it.
   */
  public double reachRadians() {
    double margin = (HALF_DIAGONAL + Physics.MAX_SPEED * delayTicks) / Math.max(distance, 1);
    return Math.min(escapeRadians + margin, WIDEST_RADIANS);
  }

  /** Returns about half the angle that a target which stands still covers. */
  public double halfWidthRadians() {
    return Physics.HALF_WIDTH / Math.max(distance, Physics.HALF_WIDTH);
  }

  /** Returns the heading of the bullet at an offset, from 0 to 2π. */
  public double headingRadians(double offsetRadians) {
    return Angles.absolute(sightRadians + offsetRadians);
  }

  /** Returns the offset of the bullet with a heading, from -π to π. */
  public double offsetRadians(double headingRadians) {
    return Angles.relative(headingRadians - sightRadians);
  }

  /** Returns the offset of the bullet that flies through a point. */
  public double offsetRadians(double pointX, double pointY) {
    return offsetRadians(Angles.atan2(pointX - x, pointY - y));
  }

  /** Returns how far the bullets have flown after some moves: negative before they leave. */
  public double radius(int moves) {
    return (moves - delayTicks) * speed;
  }

  /** Returns the x that the bullets leave from. */
  public double x() {
    return x;
  }

  /** Returns the y that the bullets leave from. */
  public double y() {
    return y;
  }

  /** Returns the units that the bullets fly in a tick. */
  public double speed() {
    return speed;
  }

  /** Returns the distance to the target at the start. */
  public double distance() {
    return distance;
  }
}
