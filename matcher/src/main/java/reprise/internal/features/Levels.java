package reprise.internal.features;

/** One frame's features, each rounded to a level. A value beyond its range takes the last level. */
final class Levels {
  final int[] values = new int[Features.COUNT];

  /** Takes a value from 0 to 1. */
  void put(int feature, double value) {
    values[feature] = (int) ((value > 1 ? 1 : value > 0 ? value : 0) * (Features.LEVELS - 1) + 0.5);
  }

  /** Takes a value from -1 to 1. */
  void putSigned(int feature, double value) {
    put(feature, (1 + value) / 2);
  }

  /** Takes a time, which is half way up the levels at {@code halfTicks}. */
  void putTicks(int feature, long ticks, double halfTicks) {
    put(feature, ticks / (ticks + halfTicks));
  }
}
