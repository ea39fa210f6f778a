package reprise.replay;

import java.util.Arrays;
import reprise.internal.Require;
import reprise.physics.Wave;

/**
 * The best angle over many weighted paths. Each path counts for all the offsets that hit it, so the
 * density at an offset is the weight of the paths that a bullet there would hit. It has 256 bins
 * across a wave's reach: adding a path takes constant time, and the first reading after that one
 * pass. Nothing allocates. Not thread safe.
 */
public final class KernelDensity {
  private static final int BINS = 256;
  private static final double LAST_PLACE = BINS - 1e-6;

  /** The bins are floats, and millions of such weights still fit one. */
  private static final double MAX_WEIGHT = 1e30;

  /** Bins within this share of the highest count as level with it. */
  private static final float LEVEL = 0.9999f;

  /** By how much the density rises at each bin. */
  private final float[] rises = new float[BINS];

  private final float[] heights = new float[BINS];
  private final float[] scratch = new float[BINS];
  private boolean summed;
  private double reachRadians = Double.NaN;
  private double binsPerRadian = 1;

  /** Makes a density to {@link #reset}. */
  public KernelDensity() {}

  /** Forgets all paths, and starts on a wave. */
  public void reset(Wave wave) {
    Arrays.fill(rises, 0);
    reachRadians = wave.reachRadians();
    binsPerRadian = BINS / (2 * reachRadians);
    summed = false;
  }

  /**
   * Adds a path that is hit between two offsets. One with no hits, low above high, adds nothing.
   *
   * @param weight up to 1e30. One below 1e-38 counts as 0, so scale tiny ones by the largest
   */
  public void add(double lowRadians, double highRadians, double weight) {
    requireWave();
    Require.between("weight", weight, 0, MAX_WEIGHT);
    if (lowRadians <= highRadians) {
      rise(place(lowRadians), (float) weight);
      rise(place(highRadians), (float) -weight);
      summed = false;
    } else if (!(lowRadians > highRadians)) {
      throw new IllegalArgumentException(
          (Double.isNaN(lowRadians) ? "lowRadians" : "highRadians") + " is NaN");
    }
  }

  /** Adds a multiple of another density's paths, which are of the same wave. */
  public void add(KernelDensity other, double weight) {
    requireWave();
    float times = (float) Require.between("weight", weight, 0, MAX_WEIGHT);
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
   * Returns the weight of the paths that a bullet at an offset hits. Edges are blurred over five
   * bins, so beyond 1,000 units, where a path is narrower, it reads low.
   */
  public double at(double offsetRadians) {
    Require.finite("offsetRadians", offsetRadians);
    sum();
    return Math.abs(offsetRadians) > reachRadians
        ? 0
        : Math.max(0, heights[(int) place(offsetRadians)]);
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
