package reprise.internal.index;

import static reprise.internal.index.FloatMeasure.square;

/**
 * The k nearest points by features that are floats, under any weights. A {@link KnnTree} holds each
 * point rounded to its levels, under weights that are rounded down. It only rules points out: those
 * that pass go on a {@link Shortlist}, and are ranked by their floats.
 */
public final class FloatKnn {
  /** From this whole weight up, rounding takes only a small share of it. */
  private static final int HEAVY = 32;

  private final KnnTree tree;
  private final FloatMeasure measure;
  private final double[] mins;
  private final double[] levelsPerUnit;

  /** By feature: the most that rounding has moved a point, in levels. */
  private final double[] roundings;

  private final int[] wholeWeights;
  private final double[] weights;
  private final int[] levels;

  /** Takes each feature's range, and starts with all weights 0. */
  public FloatKnn(int capacity, float[] mins, float[] maxes) {
    int features = mins.length;
    measure = new FloatMeasure(capacity, features);
    tree = new KnnTree(capacity, features, measure);
    this.mins = new double[features];
    levelsPerUnit = new double[features];
    for (int feature = 0; feature < features; feature++) {
      this.mins[feature] = mins[feature];
      levelsPerUnit[feature] = KnnTree.TOP_LEVEL / ((double) maxes[feature] - mins[feature]);
    }
    roundings = new double[features];
    wholeWeights = new int[features];
    weights = new double[features];
    levels = new int[features];
  }

  /** Returns the number of points held. */
  public int size() {
    return tree.size();
  }

  /** Returns what the last search cost. */
  public int work() {
    return tree.work();
  }

  /** Returns a place from 0 to below the capacity that is a point's own while it is held. */
  public int slot(int age) {
    return tree.leaves.slot(age);
  }

  /**
   * Sets the distance between each feature's two ends.
   *
   * @return the distance that a {@link Ranking#square} of 1 stands for
   */
  public double setWeights(double[] spans) {
    // As shares of the longest, since the square of a tiny one is 0.
    double longest = Double.MIN_VALUE;
    for (double span : spans) {
      longest = Math.max(longest, span);
    }
    double sum = 0;
    for (double span : spans) {
      sum += square(span / longest);
    }
    measure.stretch = 1;
    measure.excess = 0;
    for (int feature = 0; feature < weights.length; feature++) {
      double weight = square(spans[feature] / longest) / Math.max(1, sum) * KnnTree.WEIGHT_SUM;
      int whole = (int) weight;
      weights[feature] = weight;
      wholeWeights[feature] = whole;
      measure.factors[feature] = weight * square(levelsPerUnit[feature]);
      if (whole >= HEAVY) {
        measure.stretch = Math.max(measure.stretch, weight / whole);
      } else {
        measure.excess += (weight - whole) * square(KnnTree.TOP_LEVEL);
      }
    }
    tree.setWeights(wholeWeights);
    return longest * Math.sqrt(sum / KnnTree.WEIGHT_SUM) / KnnTree.TOP_LEVEL;
  }

  /** Adds a point that lies within the ranges, and evicts the oldest if there is no room. */
  public void add(float[] point) {
    for (int feature = 0; feature < levels.length; feature++) {
      double moved = round(feature, point[feature]);
      if (moved > roundings[feature]) {
        roundings[feature] = moved;
      }
    }
    measure.set(tree.leaves.nextSlot(), point);
    tree.add(levels);
  }

  /**
   * Finds the nearest points of at least some age, or the best that some work finds.
   *
   * @return whether they are certainly the nearest
   */
  public boolean search(float[] point, int k, int leastAge, int mostWork, Shortlist out) {
    double moved = 0;
    for (int feature = 0; feature < levels.length; feature++) {
      measure.query[feature] = point[feature];
      moved += weights[feature] * square(round(feature, point[feature]) + roundings[feature]);
    }
    measure.margin = Math.sqrt(moved);
    return tree.search(levels, k, leastAge, mostWork, out);
  }

  /** Sets a feature's level, and returns by how much of one it was rounded. */
  private double round(int feature, float value) {
    double level = (value - mins[feature]) * levelsPerUnit[feature];
    levels[feature] = (int) (level + 0.5);
    return Math.abs(level - levels[feature]);
  }
}
