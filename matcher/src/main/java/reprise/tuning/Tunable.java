package reprise.tuning;

/**
 * Marks a number in a robot's or a gun's code as one that {@code reprise tune} may change.
 *
 * <pre>{@code
 * static final double DISTANCE = Tunable.real("distance", 400, 100, 700);
 * static final int NEIGHBOURS = Tunable.whole("neighbours", 100, 10, 300);
 * }</pre>
 *
 * <p>Each method returns its {@code value} and does nothing else, so any sandbox allows it. The
 * command finds the calls in the class files, and writes other values into copies of those. So all
 * four arguments must be literals, or constants that the compiler works out. Calls that share a
 * name are one constant, and must agree in the rest.
 */
public final class Tunable {
  private Tunable() {}

  /** Returns {@code value}. The command tries numbers from {@code min} to {@code max}. */
  public static double real(String name, double value, double min, double max) {
    return value;
  }

  /** Returns {@code value}. The command tries whole numbers from {@code min} to {@code max}. */
  public static int whole(String name, int value, int min, int max) {
    return value;
  }
}
