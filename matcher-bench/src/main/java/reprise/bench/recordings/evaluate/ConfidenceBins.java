package reprise.bench.recordings.evaluate;

import java.util.List;
import java.util.stream.IntStream;

/** Shots grouped by the confidence that the gun gave them, to hold beside how often they hit. */
public final class ConfidenceBins {
  private static final int BINS = 10;

  private final long[] shots = new long[BINS];
  private final long[] hits = new long[BINS];
  private final double[] confidenceSums = new double[BINS];

  /** The shots given from {@code fromPercent} up to {@code toPercent}. */
  public record Bin(
      int fromPercent, int toPercent, long shots, double statedPercent, HitRate hit) {}

  /** The bins that hold a shot, from the least confident. */
  public List<Bin> bins() {
    return IntStream.range(0, BINS).filter(i -> shots[i] > 0).mapToObj(this::bin).toList();
  }

  void add(double confidence, boolean hit) {
    int bin = Math.min(BINS - 1, (int) (confidence * BINS));
    shots[bin]++;
    hits[bin] += hit ? 1 : 0;
    confidenceSums[bin] += confidence;
  }

  void addAll(ConfidenceBins other) {
    for (int i = 0; i < BINS; i++) {
      shots[i] += other.shots[i];
      hits[i] += other.hits[i];
      confidenceSums[i] += other.confidenceSums[i];
    }
  }

  private Bin bin(int i) {
    return new Bin(
        100 * i / BINS,
        100 * (i + 1) / BINS,
        shots[i],
        100 * confidenceSums[i] / shots[i],
        HitRate.of(hits[i], shots[i]));
  }
}
