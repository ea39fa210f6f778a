package reprise.tactics.internal.wave;

import java.util.Arrays;
import reprise.physics.Wave;

/** Where on a wave its bullet may be: chances in bins of equal angle. */
public final class DangerBins {
  public static final int BINS = 64;

  /** No bin is held safer than this, as a logarithm beside the highest. */
  private static final float LOWEST_SCORE = -12;

  /** From the most anticlockwise direction on. */
  private final float[] bins = new float[BINS];

  /** The sum of the bins before each. */
  private final float[] below = new float[BINS + 1];

  private double binsPerRadian = 1;

  /** Gives every bin one value, and spreads them over the wave's reach to both sides. */
  public void reset(Wave wave, float value) {
    binsPerRadian = BINS / (2 * wave.reachRadians());
    Arrays.fill(bins, value);
  }

  /** Shares a weight between the two bins whose middles are nearest to an offset. */
  public void add(double offset, float weight) {
    double place = Math.max(0, Math.min(BINS - 1, place(offset) - 0.5));
    int bin = (int) place;
    float late = (float) (place - bin);
    bins[bin] += weight * (1 - late);
    bins[Math.min(bin + 1, BINS - 1)] += weight * late;
  }

  /** Adds a multiple of other bins of the same wave. */
  public void add(DangerBins other, float weight) {
    for (int bin = 0; bin < BINS; bin++) {
      bins[bin] += weight * other.bins[bin];
    }
  }

  /** The chance in a bin. */
  public float get(int bin) {
    return bins[bin];
  }

  /** The offset of a bin's middle. */
  public double offsetRadians(int bin) {
    return (bin + 0.5 - BINS / 2.0) / binsPerRadian;
  }

  /** How many bins lie before an offset. Its whole part is always a bin. */
  public double place(double offset) {
    return Math.max(0, Math.min(BINS - 1e-6, offset * binsPerRadian + BINS / 2.0));
  }

  /** Lets every chance leak to both sides, falling to 1/e over {@code width}, an offset. */
  public void blur(double width) {
    float keep = (float) Math.exp((offsetRadians(0) - offsetRadians(1)) / width);
    for (int bin = 1; bin < BINS; bin++) {
      // The constant keeps a long tail from becoming denormal numbers, which are slow.
      bins[bin] += keep * bins[bin - 1] + 1e-20f;
    }
    bins[BINS - 1] /= 1 - keep * keep;
    for (int bin = BINS - 2; bin >= 0; bin--) {
      bins[bin] += keep * bins[bin + 1];
    }
  }

  /** Favours the peaks of chances that add up to 1, as a gun does. */
  public void sharpen() {
    for (int bin = 0; bin < BINS; bin++) {
      float height = bins[bin] * BINS + 1e-3f;
      bins[bin] = height * height * height;
    }
  }

  /** Makes the chances add up to 1. */
  public void normalise() {
    sum();
    float scale = 1 / (below[BINS] + Float.MIN_NORMAL);
    for (int bin = 0; bin < BINS; bin++) {
      bins[bin] *= scale;
      below[bin + 1] *= scale;
    }
  }

  /** Leaves a share of chances that add up to 1 where it is, and spreads the rest evenly. */
  public void dilute(double share) {
    for (int bin = 0; bin < BINS; bin++) {
      bins[bin] = (float) (share * bins[bin] + (1 - share) / BINS);
    }
  }

  /** Makes each chance e to the power of a score, and normalises. */
  public void softmax(float[] scores) {
    float highest = scores[0];
    for (float score : scores) {
      highest = Math.max(highest, score);
    }
    for (int bin = 0; bin < BINS; bin++) {
      bins[bin] = (float) Math.exp(Math.max(LOWEST_SCORE, scores[bin] - highest));
    }
    normalise();
  }

  /** Writes the root of each chance, times a gain, over that of an even spread. */
  public void roots(double gain, float[] out) {
    float scale = (float) gain * BINS;
    for (int bin = 0; bin < BINS; bin++) {
      out[bin] = (float) Math.sqrt(scale * bins[bin]);
    }
  }

  /** Prepares {@link #between}. */
  public void sum() {
    for (int bin = 0; bin < BINS; bin++) {
      below[bin + 1] = below[bin] + bins[bin];
    }
  }

  /** The chance between two offsets, or 0 if they are the wrong way round. */
  public double between(double low, double high) {
    return low < high ? Math.max(0, upTo(high) - upTo(low)) : 0;
  }

  /** The chance in the bin of an offset. */
  public double at(double offset) {
    return bins[(int) place(offset)];
  }

  private double upTo(double offset) {
    double place = place(offset);
    int bin = (int) place;
    return below[bin] + (place - bin) * bins[bin];
  }
}
