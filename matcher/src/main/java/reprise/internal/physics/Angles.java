package reprise.internal.physics;

/** Brings angles into range. */
public final class Angles {
  private static final double TURN = 2 * Math.PI;

  private Angles() {}

  /** Returns the same direction from -π to π: 359° to 1° is a turn of 2°. */
  public static double relative(double radians) {
    return radians - TURN * Math.rint(radians / TURN);
  }

  /** Returns the same direction from 0 to 2π. */
  public static double absolute(double radians) {
    return radians - TURN * Math.floor(radians / TURN);
  }
}
