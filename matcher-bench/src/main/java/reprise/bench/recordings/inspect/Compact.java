package reprise.bench.recordings.inspect;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Numbers in the forms that compress well. {@code data.js} undoes them. */
final class Compact {
  private Compact() {}

  /** Points, with each coordinate as {@link #steps} of whole units. */
  record Line(List<Long> x, List<Long> y) {}

  /** Each value times {@code scale}, rounded, less the one before it. */
  static List<Long> steps(int size, double scale, IntToDoubleFunction value) {
    long[] whole =
        IntStream.range(0, size)
            .mapToLong(i -> Math.round(scale * value.applyAsDouble(i)))
            .toArray();
    return IntStream.range(0, size).mapToObj(i -> whole[i] - (i == 0 ? 0 : whole[i - 1])).toList();
  }

  static double rounded(double value, int decimals) {
    double scale = Math.pow(10, decimals);
    return Math.round(value * scale) / scale;
  }
}
