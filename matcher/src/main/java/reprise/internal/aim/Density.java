package reprise.internal.aim;

import java.util.Arrays;
import reprise.internal.physics.Wave;

/** The chance of a hit in each direction that the enemy can reach, in bins of equal offset. */
final class Density {
  static final int BINS = 256;

  final float[] bins = new float[BINS + 1];

  private final float[] scratch = new float[BINS + 1];
  private double binsPerOffset;

  /** Empties the bins, and spreads them over a wave's reach. */
  void reset(Wave wave) {
    binsPerOffset = BINS / (2 * wave.widestOffset);
    Arrays.fill(bins, 0);
  }

  /** Notes that bullets between two offsets hit with this chance. Call {@link #sum} after all. */
  void cover(double low, double high, float chance) {
    edge(low, chance);
    edge(high, -chance);
  }

  /** Turns the edges noted into chances, smoothed just enough to level the rounding of edges. */
  void sum() {
    for (int bin = 1; bin < BINS; bin++) {
      bins[bin] += bins[bin - 1];
    }
    smooth(bins, scratch);
    smooth(scratch, bins);
  }

  void add(Density other, float weight) {
    for (int bin = 0; bin < BINS; bin++) {
      bins[bin] += weight * other.bins[bin];
    }
  }

  /** The highest bin, or the middle of a level top. */
  int peak() {
    int best = 0;
    for (int bin = 1; bin < BINS; bin++) {
      best = bins[bin] > bins[best] ? bin : best;
    }
    float level = bins[best] * 0.9999f;
    int first = best;
    int last = best;
    while (first > 0 && bins[first - 1] >= level) {
      first--;
    }
    while (last < BINS - 1 && bins[last + 1] >= level) {
      last++;
    }
    return (first + last) / 2;
  }

  double offset(int bin) {
    return (bin + 0.5 - BINS / 2.0) / binsPerOffset;
  }

  private void edge(double offset, float rise) {
    double place = Math.max(0, Math.min(BINS - 1e-6, offset * binsPerOffset + BINS / 2.0));
    int bin = (int) place;
    float late = (float) (place - bin);
    bins[bin] += rise * (1 - late);
    bins[bin + 1] += rise * late;
  }

  private static void smooth(float[] from, float[] to) {
    float before = 0;
    for (int bin = 0; bin < BINS; bin++) {
      to[bin] = (before + from[bin] + (bin + 1 < BINS ? from[bin + 1] : 0)) * (1f / 3);
      before = from[bin];
    }
  }
}
