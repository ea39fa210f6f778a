package reprise.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import reprise.internal.Require;
import reprise.internal.index.FloatKnn;

/**
 * The k nearest neighbours by features of your own, in place of a kd-tree. Each point has a number
 * of yours, such as its guess factor or its frame. Once the index is full, a point evicts the
 * oldest.
 *
 * <p>The distance is Euclidean: {@code sqrt(Σ (weight × difference / range)²)}. A feature is kept
 * as a float, so to seven digits, and the newest point wins a tie. A feature outside its range is
 * clamped to it, and {@link Neighbours#isExact} is false for any answer that this may have changed.
 *
 * <p>Bounding boxes choose some leaves of about a hundred points. Those are scored in SIMD, at 256
 * levels a feature, and the few points that could be among the nearest are then measured in full.
 * So a range that is far too wide, or a weight below 1/180 of the others, slows a search and never
 * changes its answer. All memory is taken by {@link Builder#build}: with f features, about 26 + 4·f
 * + 6·⌈f / 4⌉ bytes a point. Nothing is rebuilt, so no call stalls. A NaN or a bad setting is
 * refused with an {@link IllegalArgumentException} that names it, and changes nothing. Not thread
 * safe.
 */
public final class KnnIndex {
  /** The most features of a point. */
  public static final int MAX_FEATURES = 32;

  private static final double MAX_WEIGHT = 1e6;

  /** A value no more than this share of its range outside it is only a rounding error off. */
  private static final double RANGE_TOLERANCE = 1e-9;

  private final FloatKnn knn;
  private final String[] names;
  private final double[] mins;
  private final double[] maxes;

  /** A float counts from the value in range that is nearest to 0, where it has the most digits. */
  private final double[] origins;

  /** Powers of two, which fit any range into a float and round nothing. */
  private final double[] scales;

  private final float[] point;

  // By slot: a point's number, and a bit for each of its features that was clamped.
  private final double[] values;
  private final int[] clampedBits;

  /** Those bits of all the points ever added. */
  private int everClamped;

  /** A bit for each feature whose weight is not 0. */
  private int weightedBits;

  /** The distance that a square of 1 stands for. */
  private double unit;

  private KnnIndex(Builder builder) {
    int count = builder.names.size();
    names = builder.names.toArray(new String[0]);
    mins = Arrays.copyOf(builder.mins, count);
    maxes = Arrays.copyOf(builder.maxes, count);
    origins = new double[count];
    scales = new double[count];
    float[] lows = new float[count];
    float[] highs = new float[count];
    for (int feature = 0; feature < count; feature++) {
      origins[feature] = Math.max(mins[feature], Math.min(maxes[feature], 0));
      scales[feature] = Math.scalb(1.0, -Math.getExponent(maxes[feature] - mins[feature]));
      lows[feature] = toFloat(feature, mins[feature]);
      highs[feature] = toFloat(feature, maxes[feature]);
    }
    knn = new FloatKnn(builder.capacity, lows, highs);
    point = new float[count];
    values = new double[builder.capacity];
    clampedBits = new int[builder.capacity];
    setWeights(Arrays.copyOf(builder.weights, count));
  }

  /** Starts an index of 100,000 points, with no feature yet. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns the most points that the index holds. */
  public int capacity() {
    return values.length;
  }

  /** Returns the number of points held. */
  public int size() {
    return knn.size();
  }

  /**
   * Adds a point. Its features are copied, and are in the order that they were given to the
   * builder.
   */
  public void add(double[] features, double value) {
    int clamped = read(features);
    if (Double.isNaN(value)) {
      throw new IllegalArgumentException("value is NaN");
    }
    knn.add(point);
    values[knn.slot(0)] = value;
    clampedBits[knn.slot(0)] = clamped;
    everClamped |= clamped;
  }

  /**
   * Sets all the weights, from 0 to 1,000,000, for the points held too. After a change, a search
   * does three times the work on each leaf that it is the first to visit.
   */
  public void setWeights(double[] weights) {
    requireCount("weights", weights);
    for (int feature = 0; feature < names.length; feature++) {
      requireWeight(names[feature], weights[feature]);
    }
    weightedBits = 0;
    for (int feature = 0; feature < names.length; feature++) {
      weightedBits |= weights[feature] > 0 ? 1 << feature : 0;
    }
    unit = knn.setWeights(weights);
  }

  /** Replaces the contents of {@code out} with the nearest points, as many as it has room for. */
  public void find(double[] features, Neighbours out) {
    find(features, 0, Integer.MAX_VALUE, out);
  }

  /**
   * Finds the best points that some work allows, the likeliest leaves first. {@link
   * Neighbours#isComplete} says whether that was enough.
   *
   * @param leastAge how many of the newest points to leave out, such as frames with no future yet
   * @param mostWork scoring a point or passing over a repeat is 1, and testing a box 2. Measuring a
   *     point in full is 8, once a search has measured 1,024 and 8 for each neighbour. Under 2,000
   *     may find nothing, and {@link Integer#MAX_VALUE} is no limit
   */
  public void find(double[] features, int leastAge, int mostWork, Neighbours out) {
    Require.between("leastAge", leastAge, 0, Integer.MAX_VALUE);
    Require.between("mostWork", mostWork, 0, Integer.MAX_VALUE);
    int clamped = read(features);
    out.complete = knn.search(point, out.capacity(), leastAge, mostWork, out.shortlist);
    out.work = knn.work();
    out.unit = unit;
    // Clamping only brings a point nearer, so one that was not found is rightly left out.
    for (int rank = 0; rank < out.size(); rank++) {
      out.values[rank] = values[knn.slot(out.ranking.age(rank))];
    }
    for (int rank = 0; everClamped != 0 && rank < out.size(); rank++) {
      clamped |= clampedBits[knn.slot(out.ranking.age(rank))];
    }
    out.clamped = (clamped & weightedBits) != 0;
  }

  /** Fills in {@link #point}, and returns a bit for each feature that had to be clamped. */
  private int read(double[] features) {
    requireCount("features", features);
    int clamped = 0;
    for (int feature = 0; feature < point.length; feature++) {
      double value = features[feature];
      if (!(value >= mins[feature] && value <= maxes[feature])) {
        if (Double.isNaN(value)) {
          throw new IllegalArgumentException("the feature " + names[feature] + " is NaN");
        }
        double end = value < mins[feature] ? mins[feature] : maxes[feature];
        double tolerance = RANGE_TOLERANCE * (maxes[feature] - mins[feature]);
        clamped |= Math.abs(value - end) > tolerance ? 1 << feature : 0;
        value = end;
      }
      point[feature] = toFloat(feature, value);
    }
    return clamped;
  }

  private float toFloat(int feature, double value) {
    return (float) ((value - origins[feature]) * scales[feature]);
  }

  private void requireCount(String what, double[] numbers) {
    if (numbers.length != names.length) {
      throw new IllegalArgumentException(
          what
              + " must be one for each of "
              + Arrays.toString(names)
              + ", but were "
              + numbers.length);
    }
  }

  private static void requireWeight(String name, double weight) {
    // The test comes first, since joining the names allocates.
    if (!(weight >= 0 && weight <= MAX_WEIGHT)) {
      Require.between("the weight of " + name, weight, 0, MAX_WEIGHT);
    }
  }

  /** The settings of an index. Each method refuses a bad value by its name. */
  public static final class Builder {
    private final List<String> names = new ArrayList<>();
    private final double[] mins = new double[MAX_FEATURES];
    private final double[] maxes = new double[MAX_FEATURES];
    private final double[] weights = new double[MAX_FEATURES];
    private int capacity = 100_000;

    private Builder() {}

    /**
     * Adds the next feature.
     *
     * @param name what an error calls it
     * @param weight the distance between its two ends, from 0 to 1,000,000
     */
    public Builder feature(String name, double min, double max, double weight) {
      Objects.requireNonNull(name, "name");
      Require.between("the number of features", names.size() + 1, 1, MAX_FEATURES);
      if (!(max - min >= Double.MIN_NORMAL && max - min <= Double.MAX_VALUE)) {
        throw new IllegalArgumentException(
            "the range of " + name + " must be finite and rise, but was " + min + " to " + max);
      }
      requireWeight(name, weight);
      mins[names.size()] = min;
      maxes[names.size()] = max;
      weights[names.size()] = weight;
      names.add(name);
      return this;
    }

    /** Sets the most points held, from 1 to {@link FrameLog#MAX_CAPACITY}. */
    public Builder capacity(int points) {
      capacity = Require.between("capacity", points, 1, FrameLog.MAX_CAPACITY);
      return this;
    }

    /** Allocates an empty index. */
    public KnnIndex build() {
      Require.between("the number of features", names.size(), 1, MAX_FEATURES);
      return new KnnIndex(this);
    }
  }
}
