package reprise.replay;

import java.util.Arrays;
import reprise.internal.Require;
import reprise.physics.Wave;

/**
 * The best angle over many weighted paths. Each path counts for all the offsets that hit it, so the
 * density at an offset is the weight of the paths that a bullet there would hit. It has 256 bins
 * across a wave's reach: adding a path takes constant time, and the first reading after that one
 * pass. Only the ratios of the weights matter, however small or large they are. Nothing allocates.
 * Not thread safe.
 */
public final class KernelDensity {
  private static final int BINS = 256;
  private static final double LAST_PLACE = BINS - 1e-6;

  /** A weight of more than 2 to this power of the bins' unit gives them a new unit. */
  private static final int HEADROOM_BITS = 30;

  private static final double HEADROOM = 1 << HEADROOM_BITS;

  /** Bins within this share of the highest count as level with it. */
  private static final float LEVEL = 0.9999f;

  /** By how much the density rises at each bin. */
  private final float[] rises = new float[BINS];

  private final float[] heights = new float[BINS];
  private final float[] scratch = new float[BINS];

  /** The bins are floats, so they count in a unit that follows the weights: 2 to this power. */
  private int unitExponent;

  /** The units in a weight of 1. It is infinite until a first weight chooses the unit. */
  private double unitsPerWeight = Double.POSITIVE_INFINITY;

  /** The weight of all the paths, in units. */
  private double totalUnits;

  private boolean summed;
  private double reachRadians = Double.NaN;
  private double binsPerRadian = 1;

  /** Makes a density to {@link #reset}. */
  public KernelDensity() {}

  /** Forgets all paths, and starts on a wave. */
  public void reset(Wave wave) {
    Arrays.fill(rises, 0);
    unitsPerWeight = Double.POSITIVE_INFINITY;
    totalUnits = 0;
    reachRadians = wave.reachRadians();
    binsPerRadian = BINS / (2 * reachRadians);
    summed = false;
  }

  /**
   * Adds a path that is hit between two offsets. One with no hits, low above high, adds nothing.
   *
   * @param weight any finite number from 0 up
   */
  public void add(double lowRadians, double highRadians, double weight) {
    requireWave();
    Require.between("weight", weight, 0, Double.MAX_VALUE);
    if (lowRadians <= highRadians) {
      if (weight > 0 && lowRadians <= reachRadians && highRadians >= -reachRadians) {
        cover(place(lowRadians), place(highRadians), weight);
      }
    } else if (!(lowRadians > highRadians)) {
      throw new IllegalArgumentException(
          (Double.isNaN(lowRadians) ? "lowRadians" : "highRadians") + " is NaN");
    }
  }

  /** Adds a multiple of another density's paths, which are of the same wave. */
  public void add(KernelDensity other, double weight) {
    requireWave();
    Require.between("weight", weight, 0, Double.MAX_VALUE);
    if (weight == 0 || other.totalUnits == 0) {
      return;
    }
    int exponent =
        Math.getExponent(weight) + Math.getExponent(other.totalUnits) + other.unitExponent;
    if (totalUnits == 0 || exponent > unitExponent + HEADROOM_BITS) {
      changeUnit(exponent);
    }
    float times = (float) Math.scalb(weight, other.unitExponent - unitExponent);
    totalUnits += times * other.totalUnits;
    float[] others = other.rises;
    for (int bin = 0; bin < BINS; bin++) {
      rises[bin] += times * others[bin];
    }
    summed = false;
  }

  /** Returns the offset that hits the most weight, in the middle of a level top: 0 with no path. */
  public double bestRadians() {
    sum();
    int best = 0;
    for (int bin = 1; bin < BINS; bin++) {
      if (heights[bin] > heights[best]) {
        best = bin;
      }
    }
    float level = heights[best] * LEVEL;
    int first = best;
    int last = best;
    while (first > 0 && heights[first - 1] >= level) {
      first--;
    }
    while (last < BINS - 1 && heights[last + 1] >= level) {
      last++;
    }
    return (middleRadians(first) + middleRadians(last)) / 2;
  }

  /**
   * Returns the weight of the paths that a bullet at an offset hits, as a mean over the five bins
   * around it. It is right to about a millionth of the weight of all the paths.
   */
  public double at(double offsetRadians) {
    Require.finite("offsetRadians", offsetRadians);
    sum();
    return Math.abs(offsetRadians) > reachRadians
        ? 0
        : Math.scalb((double) Math.max(0, heights[(int) place(offsetRadians)]), unitExponent);
  }

  private void requireWave() {
    if (Double.isNaN(reachRadians)) {
      throw new IllegalStateException("call reset with a wave before adding a path");
    }
  }

  private double middleRadians(int bin) {
    return (bin + 0.5 - BINS / 2.0) / binsPerRadian;
  }

  /** Returns how many bins lie before an offset. Its whole part is always a bin. */
  private double place(double offsetRadians) {
    double place = offsetRadians * binsPerRadian + BINS / 2.0;
    return place < 0 ? 0 : place > LAST_PLACE ? LAST_PLACE : place;
  }

  /** Raises the density between two places. A path narrower than a bin is given one bin. */
  private void cover(double low, double high, double weight) {
    if (weight * unitsPerWeight > HEADROOM) {
      changeUnit(Math.getExponent(weight));
    }
    double units = weight * unitsPerWeight;
    boolean narrow = high - low < 1;
    double from = narrow ? Math.max(0, Math.min(LAST_PLACE - 1, (low + high - 1) / 2)) : low;
    rise(from, (float) units);
    rise(narrow ? from + 1 : high, (float) -units);
    totalUnits += units;
    summed = false;
  }

  /** A power of two scales the bins without rounding them. */
  private void changeUnit(int exponent) {
    if (totalUnits > 0) {
      double factor = Math.scalb(1.0, unitExponent - exponent);
      for (int bin = 0; bin < BINS; bin++) {
        rises[bin] = (float) (rises[bin] * factor);
      }
      totalUnits *= factor;
    }
    unitExponent = exponent;
    unitsPerWeight = Math.scalb(1.0, -exponent);
  }

  /** Shares a rise between the bin at a place and the next. */
  private void rise(double place, float weight) {
    int bin = (int) place;
    float late = (float) (place - bin);
    rises[bin] += weight * (1 - late);
    if (bin + 1 < BINS) {
      rises[bin + 1] += weight * late;
    }
  }

  /** Turns the rises into heights, smoothed just enough to level the rounding of edges. */
  private void sum() {
    if (!summed) {
      float height = 0;
      for (int bin = 0; bin < BINS; bin++) {
        height += rises[bin];
        heights[bin] = height;
      }
      smooth(heights, scratch);
      smooth(scratch, heights);
      summed = true;
    }
  }

  private static void smooth(float[] from, float[] to) {
    to[0] = (from[0] + from[1]) * (1f / 3);
    for (int bin = 1; bin < BINS - 1; bin++) {
      to[bin] = (from[bin - 1] + from[bin] + from[bin + 1]) * (1f / 3);
    }
    to[BINS - 1] = (from[BINS - 2] + from[BINS - 1]) * (1f / 3);
  }
}
