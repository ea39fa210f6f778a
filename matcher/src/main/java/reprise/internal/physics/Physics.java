package reprise.internal.physics;

/**
 * Whose rules a {@link Body} moves by, and that platform's angles. Inside the library every heading
 * is in radians, clockwise from north.
 */
public enum Physics {
  /** Angles are radians, clockwise from north. */
  CLASSIC,

  /** Angles are degrees, anticlockwise from east. */
  TANK_ROYALE;

  private static final double NORTH_DEGREES = 90;

  /** Returns one of the platform's angles as the library's heading. */
  public double toRadians(double angle) {
    return this == CLASSIC ? angle : Math.toRadians(NORTH_DEGREES - angle);
  }

  /** Returns the library's heading as the platform's angle. */
  public double fromRadians(double headingRadians) {
    return this == CLASSIC
        ? headingRadians
        : Math.toDegrees(Angles.absolute(Math.PI / 2 - headingRadians));
  }
}
