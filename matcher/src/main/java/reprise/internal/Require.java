package reprise.internal;

/** Refuses a bad argument by its name. Allocates nothing unless it throws. */
public final class Require {
  private Require() {}

  /** Refuses NaN and the infinities. */
  public static void finite(String name, double value) {
    if (!(Math.abs(value) <= Double.MAX_VALUE)) {
      throw new IllegalArgumentException(name + " must be a finite number, but was " + value);
    }
  }

  /** Returns the value if it lies from {@code min} to {@code max}, both included. */
  public static int between(String name, int value, int min, int max) {
    if (value < min || value > max) {
      throw new IllegalArgumentException(
          name + " must be from " + min + " to " + max + ", but was " + value);
    }
    return value;
  }

  /** Returns the value if it lies from {@code min} to {@code max}, both included. */
  public static double between(String name, double value, double min, double max) {
    if (!(value >= min && value <= max)) {
      throw new IllegalArgumentException(
          name + " must be from " + min + " to " + max + ", but was " + value);
    }
    return value;
  }
}
