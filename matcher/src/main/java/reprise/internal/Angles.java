package reprise.internal;

/** Brings angles into range, and finds them quickly. */
public final class Angles {
  private static final double TURN = 2 * Math.PI;

  private static final double TAN_22_5_DEGREES = Math.tan(Math.PI / 8);

  private Angles() {}

  /** Returns {@link Math#atan2}, which up to JDK 20 is a native call several times as slow. */
  public static double atan2(double east, double north) {
    double across = Math.abs(east);
    double along = Math.abs(north);
    double less = across < along ? across : along;
    double more = across < along ? along : across;
    boolean wide = less > TAN_22_5_DEGREES * more;
    double tan = wide ? (less - more) / (less + more) : less / (more + Double.MIN_NORMAL);
    double radians = atan(tan) + (wide ? Math.PI / 4 : 0);
    radians = across > along ? Math.PI / 2 - radians : radians;
    return Math.copySign(north < 0 ? Math.PI - radians : radians, east);
  }

  /** Returns {@link Math#acos} of a number from -1 to 1, as quickly. */
  public static double acos(double cosine) {
    return atan2(Math.sqrt(Math.abs(1 - cosine * cosine)), cosine);
  }

  /** Returns the same direction from -π to π: 359° to 1° is a turn of 2°. */
  public static double relative(double radians) {
    return radians - TURN * Math.rint(radians / TURN);
  }

  /** Returns the same direction from 0 to 2π. */
  public static double absolute(double radians) {
    return radians - TURN * Math.floor(radians / TURN);
  }

  /**
   * The Taylor series up to the power 23, which is right to 1e-11 up to 22.5 degrees. Its terms are
   * grouped so that the processor need not wait for one before it starts the next.
   */
  private static double atan(double tan) {
    double second = tan * tan;
    double fourth = second * second;
    double eighth = fourth * fourth;
    double low = 1 - second * (1.0 / 3) + fourth * (1.0 / 5 - second * (1.0 / 7));
    double middle = 1.0 / 9 - second * (1.0 / 11) + fourth * (1.0 / 13 - second * (1.0 / 15));
    double high = 1.0 / 17 - second * (1.0 / 19) + fourth * (1.0 / 21 - second * (1.0 / 23));
    return tan * (low + eighth * middle + eighth * eighth * high);
  }
}
