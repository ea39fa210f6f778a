package reprise.physics;

import java.util.Objects;
import reprise.internal.Angles;
import reprise.internal.Require;

/**
 * A robot's body on a field, moved a tick at a time by a platform's rules. The heading is kept as a
 * unit vector and turned by a short series, so a step costs no trigonometry. To predict, {@link
 * #copyFrom} a body and {@link #step} the copy. Nothing allocates. Not thread safe.
 */
public final class Body {
  /** The engine leaves a robot at a wall a rounding error off it. */
  private static final double WALL_TOLERANCE = 1e-6;

  /** A robot that rides a wall crosses it by less than this, through a rounded heading. */
  private static final double GRAZE = 0.001;

  /**
   * A heading this near to a wall's is along it. Classic Robocode snaps a heading within 1e-5 of an
   * axis, and its records round one to four decimals.
   */
  private static final double CLASSIC_PARALLEL_RADIANS = 2e-5;

  /** Tank Royale snaps nothing, so this allows only for converting and storing a direction. */
  private static final double TANK_ROYALE_PARALLEL_RADIANS = 1e-7;

  private static final double UNIT_TOLERANCE = 1e-6;

  private static final double NO_CRASH = -1;

  private Physics physics;
  private double maxX;
  private double maxY;
  private double x;
  private double y;
  private double east;
  private double north = 1;
  private double velocity;

  /** Makes a classic robot, which has no field yet. */
  public Body() {
    this(Physics.CLASSIC);
  }

  /** Makes a robot of some platform, which has no field yet. */
  public Body(Physics physics) {
    this.physics = Objects.requireNonNull(physics, "physics");
  }

  /** Sets the field's size, which everything about walls needs. */
  public void setField(double width, double height) {
    Require.field(width, height);
    maxX = width - Physics.HALF_WIDTH;
    maxY = height - Physics.HALF_WIDTH;
  }

  /** Puts the body somewhere. A number that is not finite is refused by its name. */
  public void place(double x, double y, double headingRadians, double velocity) {
    Require.finite("x", x);
    Require.finite("y", y);
    Require.finite("headingRadians", headingRadians);
    Require.finite("velocity", velocity);
    this.x = x;
    this.y = y;
    east = Math.sin(headingRadians);
    north = Math.cos(headingRadians);
    this.velocity = velocity;
  }

  /** Takes the rules, the field and the state of another body. */
  public void copyFrom(Body other) {
    physics = other.physics;
    maxX = other.maxX;
    maxY = other.maxY;
    x = other.x;
    y = other.y;
    east = other.east;
    north = other.north;
    velocity = other.velocity;
  }

  /**
   * Plays one tick of a robot's orders. A classic robot turns, changes velocity and moves; a bot of
   * Tank Royale turns last. The turn is cut to what the rules allow.
   *
   * @param wantedVelocity what the robot asks for, as in {@link Physics#nextVelocity}
   * @return whether a wall stopped the body
   */
  public boolean step(double wantedVelocity, double wantedTurnRadians) {
    requireOrders(wantedVelocity, wantedTurnRadians);
    return advance(physics.nextVelocity(velocity, wantedVelocity), wantedTurnRadians);
  }

  /**
   * Plays one tick of a movement that you logged, getting as near to its velocity and its turn as
   * the rules allow. On classic Robocode this is {@link #step}. On Tank Royale a bot that was seen
   * to go from 8 to 3 had asked for the other direction, and asking for 3 would give 6.
   *
   * @return whether a wall stopped the body
   */
  public boolean replay(double wantedVelocity, double wantedTurnRadians) {
    requireOrders(wantedVelocity, wantedTurnRadians);
    return advance(physics.nearestVelocity(velocity, wantedVelocity), wantedTurnRadians);
  }

  /**
   * Plays one tick of a robot that heads along a unit vector, backwards if that takes less turning.
   * At a right angle it goes forwards. It ends as {@link #step} would with the exact turn, and is
   * quicker, since it finds no angle.
   *
   * @param speed what the robot asks for in that direction
   * @return whether a wall stopped the body
   * @throws IllegalArgumentException if the vector's length is not 1
   */
  public boolean stepAlong(double unitEast, double unitNorth, double speed) {
    if (!(Math.abs(unitEast * unitEast + unitNorth * unitNorth - 1) < UNIT_TOLERANCE)
        || Double.isNaN(speed)) {
      throw notAlong(unitEast, unitNorth, speed);
    }
    requireField();
    double wantedEast = unitEast;
    double wantedNorth = unitNorth;
    double wantedVelocity = speed;
    if (unitEast * east + unitNorth * north < -UNIT_TOLERANCE) {
      wantedEast = -unitEast;
      wantedNorth = -unitNorth;
      wantedVelocity = -speed;
    }
    double newVelocity = physics.nextVelocity(velocity, wantedVelocity);
    if (physics == Physics.CLASSIC) {
      turnTowards(Physics.maxTurnRadians(velocity), wantedEast, wantedNorth);
      return move(newVelocity);
    }
    boolean stopped = move(newVelocity);
    turnTowards(Physics.maxTurnRadians(newVelocity), wantedEast, wantedNorth);
    return stopped;
  }

  /** Returns the rules that the body moves by. */
  public Physics physics() {
    return physics;
  }

  /** Returns the width that {@link #setField} gave. */
  public double fieldWidth() {
    requireField();
    return maxX + Physics.HALF_WIDTH;
  }

  /** Returns the height that {@link #setField} gave. */
  public double fieldHeight() {
    requireField();
    return maxY + Physics.HALF_WIDTH;
  }

  /** Returns the x of the centre, which grows to the east. */
  public double x() {
    return x;
  }

  /** Returns the y of the centre, which grows to the north. */
  public double y() {
    return y;
  }

  /** Returns the heading, from 0 to 2π. */
  public double headingRadians() {
    return Angles.absolute(Angles.atan2(east, north));
  }

  /** Returns the sine of the heading. */
  public double east() {
    return east;
  }

  /** Returns the cosine of the heading. */
  public double north() {
    return north;
  }

  /** Returns the units a tick along the heading: negative when backing. */
  public double velocity() {
    return velocity;
  }

  /** Returns the distance to a point. */
  public double distanceTo(double otherX, double otherY) {
    return Math.sqrt((otherX - x) * (otherX - x) + (otherY - y) * (otherY - y));
  }

  /** Returns the part of the velocity that goes clockwise around a point. */
  public double lateralVelocity(double centreX, double centreY) {
    double range = Math.max(1, distanceTo(centreX, centreY));
    return velocity * (east * (y - centreY) - north * (x - centreX)) / range;
  }

  /** Returns the part of the velocity that goes towards a point. */
  public double advancingVelocity(double centreX, double centreY) {
    double range = Math.max(1, distanceTo(centreX, centreY));
    return velocity * (east * (centreX - x) + north * (centreY - y)) / range;
  }

  /** Returns how far the body could go in a line, forwards for +1 and backwards for -1. */
  public double roomAhead(int direction) {
    Require.sign("direction", direction);
    requireField();
    return Math.min(roomAlong(x, direction * east, maxX), roomAlong(y, direction * north, maxY));
  }

  /**
   * Returns how far the body could circle a point before a wall, clockwise for +1: 0 to π. The
   * walls count as a unit further off, so that a body at one can leave it. Beyond them it is 0.
   */
  public double orbitRoomRadians(double centreX, double centreY, int side) {
    Require.sign("side", side);
    requireField();
    double radius = Math.max(1, distanceTo(centreX, centreY));
    double bearing = Angles.atan2(x - centreX, y - centreY);
    double room = Math.PI;
    // North, east, south, west.
    for (int wall = 0; wall < 4; wall++) {
      double centre = wall % 2 == 0 ? centreY : centreX;
      double far = wall % 2 == 0 ? maxY : maxX;
      double toWall = (wall < 2 ? far - centre : centre - Physics.HALF_WIDTH) + 1;
      if (toWall < radius) {
        double blocked = Angles.acos(Math.max(0, toWall) / radius);
        room = Math.min(room, Angles.absolute(side * (wall * Math.PI / 2 - bearing)) - blocked);
      }
    }
    return Math.max(0, room);
  }

  /** Returns whether the body stands against a wall. */
  public boolean touchesWall() {
    return wallDistance() < WALL_TOLERANCE;
  }

  /** Returns the gap between the body and the nearest wall. */
  public double wallDistance() {
    requireField();
    return Math.min(Math.min(x, y) - Physics.HALF_WIDTH, Math.min(maxX - x, maxY - y));
  }

  private void requireField() {
    if (maxX == 0) {
      throw new IllegalStateException("call setField first, or copy a body that has a field");
    }
  }

  private void requireOrders(double wantedVelocity, double wantedTurnRadians) {
    if (Double.isNaN(wantedVelocity) || Double.isNaN(wantedTurnRadians)) {
      throw new IllegalArgumentException(
          (Double.isNaN(wantedVelocity) ? "wantedVelocity" : "wantedTurnRadians") + " is NaN");
    }
    requireField();
  }

  private static IllegalArgumentException notAlong(double east, double north, double speed) {
    return new IllegalArgumentException(
        Double.isNaN(speed)
            ? "speed is NaN"
            : "(" + east + ", " + north + ") is not a unit vector");
  }

  private boolean advance(double newVelocity, double wantedTurnRadians) {
    if (physics == Physics.CLASSIC) {
      turnWithin(Physics.maxTurnRadians(velocity), wantedTurnRadians);
      return move(newVelocity);
    }
    boolean stopped = move(newVelocity);
    turnWithin(Physics.maxTurnRadians(newVelocity), wantedTurnRadians);
    return stopped;
  }

  private boolean move(double newVelocity) {
    velocity = newVelocity;
    x += velocity * east;
    y += velocity * north;
    return (x < Physics.HALF_WIDTH || y < Physics.HALF_WIDTH || x > maxX || y > maxY) && meetWall();
  }

  private void turnWithin(double limit, double wantedRadians) {
    double radians =
        wantedRadians > limit ? limit : wantedRadians < -limit ? -limit : wantedRadians;
    turn(sin(radians), cos(radians));
  }

  /** Takes a heading that is at most a right angle away. */
  private void turnTowards(double limit, double wantedEast, double wantedNorth) {
    double wantedSin = wantedEast * north - wantedNorth * east;
    double mostSin = sin(limit);
    if (Math.abs(wantedSin) <= mostSin) {
      east = wantedEast;
      north = wantedNorth;
    } else {
      turn(wantedSin > 0 ? mostSin : -mostSin, cos(limit));
    }
  }

  private void turn(double sin, double cos) {
    double turnedEast = east * cos + north * sin;
    north = north * cos - east * sin;
    east = turnedEast;
  }

  /** Up to 10 degrees, this Taylor series and the next are right to 1e-12. */
  private static double sin(double radians) {
    double square = radians * radians;
    return radians * (1 + square * (-1.0 / 6 + square * (1.0 / 120 - square * (1.0 / 5040))));
  }

  private static double cos(double radians) {
    double square = radians * radians;
    return 1
        + square * (-0.5 + square * (1.0 / 24 + square * (-1.0 / 720 + square * (1.0 / 40320))));
  }

  /** Moves back along the tick's path to where it met a wall. One that it rides does not count. */
  private boolean meetWall() {
    double share = Math.max(overshoot(x, east, maxX), overshoot(y, north, maxY));
    boolean crashed = share != NO_CRASH;
    double back = crashed ? Math.min(1, share) * velocity : 0;
    x = inside(x - back * east, maxX);
    y = inside(y - back * north, maxY);
    velocity = crashed ? 0 : velocity;
    return crashed;
  }

  /** The share of the tick's move that lies beyond the walls of one axis, or {@link #NO_CRASH}. */
  private double overshoot(double position, double rate, double max) {
    double beyond = position - inside(position, max);
    double move = velocity * rate;
    if (beyond * move > 0 && !isParallel(rate)) {
      return Math.abs(beyond) < WALL_TOLERANCE ? NO_CRASH : beyond / move;
    }
    return Math.abs(beyond) < GRAZE ? NO_CRASH : 0;
  }

  /** Takes the part of the heading that points at a wall. */
  private boolean isParallel(double rate) {
    return Math.abs(rate)
        < (physics == Physics.CLASSIC ? CLASSIC_PARALLEL_RADIANS : TANK_ROYALE_PARALLEL_RADIANS);
  }

  private static double inside(double position, double max) {
    return position < Physics.HALF_WIDTH ? Physics.HALF_WIDTH : position > max ? max : position;
  }

  private double roomAlong(double position, double rate, double max) {
    if (isParallel(rate)) {
      return Double.POSITIVE_INFINITY;
    }
    return Math.max(0, ((rate > 0 ? max : Physics.HALF_WIDTH) - position) / rate);
  }
}
