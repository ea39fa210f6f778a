package reprise.physics;

import reprise.internal.Angles;

/**
 * A platform's rules. Those that both share are static. Everywhere in this package a heading is in
 * radians, clockwise from north, and {@link #toRadians} and {@link #fromRadians} convert.
 */
public enum Physics {
  /**
   * Classic Robocode, from its {@code Rules} and {@code RobotPeer}. Its angles need no converting.
   */
  CLASSIC,

  /** Tank Royale, whose angles are degrees, anticlockwise from east. */
  TANK_ROYALE;

  /** Units a tick. */
  public static final double MAX_SPEED = 8;

  /** What a robot that stands still can turn in a tick: 10 degrees. */
  public static final double MAX_TURN_RADIANS = Math.PI / 18;

  /** Half the side of a classic robot's box, which never rotates, and the radius of a bot. */
  public static final double HALF_WIDTH = 18;

  /** The weakest bullet. */
  public static final double MIN_POWER = 0.1;

  /** The strongest bullet. */
  public static final double MAX_POWER = 3;

  static final double ACCELERATION = 1;
  static final double DECELERATION = 2;

  /** Each unit of speed takes 0.75 degrees off the turn. */
  private static final double TURN_LOST_PER_SPEED = Math.PI / 240;

  private static final double NORTH_DEGREES = 90;

  /** Returns the units that a bullet of a power from 0.1 flies in a tick. The power is cut to 3. */
  public static double bulletSpeed(double power) {
    return 20 - 3 * capped(power);
  }

  /** Returns the energy that a bullet takes from the robot that it hits. The power is cut to 3. */
  public static double bulletDamage(double power) {
    double fired = capped(power);
    return 4 * fired + (fired > 1 ? 2 * (fired - 1) : 0);
  }

  /** Returns the heat that a shot adds to the gun. The power is cut to 3. */
  public static double gunHeat(double power) {
    return 1 + capped(power) / 5;
  }

  /** Returns the most that a robot turns in a tick at this velocity. */
  public static double maxTurnRadians(double velocity) {
    return MAX_TURN_RADIANS - TURN_LOST_PER_SPEED * Math.abs(velocity);
  }

  /**
   * Returns a robot's velocity a tick after it asks for {@code wanted}. A classic robot gets as
   * near to that as it can. On Tank Royale {@code wanted} is the bot's target speed: from 8, a
   * target of 4 gives 6, a target of 0 gives 0, and any negative target gives 3.
   */
  public double nextVelocity(double velocity, double wanted) {
    return this == CLASSIC ? nextClassic(velocity, wanted) : TankRoyale.nextSpeed(velocity, wanted);
  }

  /** Returns one of the platform's directions, not a turn, as a heading. */
  public double toRadians(double angle) {
    return this == CLASSIC ? angle : Math.toRadians(NORTH_DEGREES - angle);
  }

  /** Returns a heading as the platform's direction. */
  public double fromRadians(double headingRadians) {
    return this == CLASSIC
        ? headingRadians
        : Math.toDegrees(Angles.absolute(Math.PI / 2 - headingRadians));
  }

  /** Returns the velocity nearest to {@code wanted} that a robot can have a tick later. */
  double nearestVelocity(double velocity, double wanted) {
    return this == CLASSIC
        ? nextClassic(velocity, wanted)
        : TankRoyale.nearestSpeed(velocity, wanted);
  }

  private static double capped(double power) {
    return power > MAX_POWER ? MAX_POWER : power;
  }

  private static double nextClassic(double velocity, double wanted) {
    // The usual case comes first, and ends a replay's wait for the last tick's result.
    if (Math.abs(wanted - velocity) <= ACCELERATION && Math.abs(wanted) <= MAX_SPEED) {
      return wanted;
    }
    if (wanted >= velocity) {
      double highest = highestAfter(velocity);
      return wanted < highest ? wanted : highest;
    }
    double lowest = -highestAfter(-velocity);
    return wanted > lowest ? wanted : lowest;
  }

  private static double highestAfter(double velocity) {
    if (velocity >= 0) {
      return velocity < MAX_SPEED - ACCELERATION ? velocity + ACCELERATION : MAX_SPEED;
    }
    // A reversal through zero splits the tick between braking and accelerating.
    return velocity <= -DECELERATION
        ? velocity + DECELERATION
        : (1 + velocity / DECELERATION) * ACCELERATION;
  }
}
