package reprise.internal.aim;

import java.util.Arrays;

/** The chance of a hit in each direction that the enemy can reach, in bins of equal offset. */
final class Density {
  static final int BINS = 256;

  /** The radius of the blur, as a share of half the enemy's width. */
  private static final double BLUR = 0.4;

  final float[] bins = new float[BINS + 1];

  private final float[] scratch = new float[BINS + 1];
  private double binsPerOffset;
  private int blurBins;

  /** Empties the bins, and spreads them over a wave's reach. */
  void reset(Wave wave, boolean blurs) {
    binsPerOffset = BINS / (2 * wave.widestOffset);
    double wanted = blurs ? BLUR * wave.halfWidthOffset() * binsPerOffset : 0;
    // At least one bin, which puts the peak of a lone path at its middle.
    blurBins = (int) Math.max(1, Math.min(BINS / 8, wanted + 0.5));
    Arrays.fill(bins, 0);
  }

  /** Notes that bullets between two offsets hit with this chance. Call {@link #sum} after all. */
  void cover(double low, double high, float chance) {
    edge(low, chance);
    edge(high, -chance);
  }

  /** Turns the edges noted into chances, and blurs those, since paths are only samples. */
  void sum() {
    for (int bin = 1; bin < BINS; bin++) {
      bins[bin] += bins[bin - 1];
    }
    blur(bins, scratch);
    blur(scratch, bins);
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

  private void blur(float[] from, float[] to) {
    float scale = 1f / (2 * blurBins + 1);
    float sum = 0;
    for (int bin = 0; bin < blurBins; bin++) {
      sum += from[bin];
    }
    for (int bin = 0; bin < BINS; bin++) {
      sum +=
          (bin + blurBins < BINS ? from[bin + blurBins] : 0)
              - (bin > blurBins ? from[bin - blurBins - 1] : 0);
      to[bin] = sum * scale;
    }
  }
}
