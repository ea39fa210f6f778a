package reprise.internal.index;

/**
 * The points of a {@link FloatKnn} as floats, their true distances from a query, and how far those
 * can be from the distances in its tree.
 */
final class FloatMeasure extends Measure {
  /** Far more than the doubles' own rounding. */
  private static final double SLACK = 1e-6;

  /** By feature: what a squared difference counts. */
  final double[] factors;

  final double[] query;

  /** The most by which rounding the query and a point to levels changes their distance. */
  double margin;

  // With true weights, a square in the tree would be at most this many times itself, plus this.
  double stretch;
  double excess;

  /** By slot, then feature. */
  private final float[] points;

  private final int[] starts = new int[Shortlist.MEASURED_AT_ONCE + 3];

  /** Keeps the compiler from dropping the reads that only fetch memory. */
  int fetched;

  FloatMeasure(int capacity, int features) {
    points = new float[capacity * features];
    factors = new double[features];
    query = new double[features];
  }

  static double square(double value) {
    return value * value;
  }

  void set(int slot, float[] point) {
    System.arraycopy(point, 0, points, slot * query.length, query.length);
  }

  @Override
  boolean areEqual(int slot, int otherSlot) {
    for (int feature = 0; feature < query.length; feature++) {
      if (points[slot * query.length + feature] != points[otherSlot * query.length + feature]) {
        return false;
      }
    }
    return true;
  }

  /** Four points at a time, so that neither their sums nor their reads wait for each other. */
  @Override
  void squares(long[] keys, int count, Leaves leaves, double[] out) {
    float[] points = this.points;
    int features = query.length;
    int fetched = 0;
    for (int i = 0; i < count; i++) {
      int at = leaves.slot((int) keys[i]) * features;
      starts[i] = at;
      fetched +=
          Float.floatToRawIntBits(points[at]) + Float.floatToRawIntBits(points[at + features - 1]);
    }
    starts[count] = starts[count + 1] = starts[count + 2] = 0;
    this.fetched = fetched;
    for (int i = 0; i < count; i += 4) {
      int a = starts[i];
      int b = starts[i + 1];
      int c = starts[i + 2];
      int d = starts[i + 3];
      double sumA = 0;
      double sumB = 0;
      double sumC = 0;
      double sumD = 0;
      for (int feature = 0; feature < features; feature++) {
        double factor = factors[feature];
        double value = query[feature];
        sumA += factor * square(points[a + feature] - value);
        sumB += factor * square(points[b + feature] - value);
        sumC += factor * square(points[c + feature] - value);
        sumD += factor * square(points[d + feature] - value);
      }
      out[i] = sumA;
      out[i + 1] = sumB;
      out[i + 2] = sumC;
      out[i + 3] = sumD;
    }
  }

  @Override
  int widen(int treeSquare) {
    return mostTreeSquare(Math.sqrt(stretch * treeSquare + excess) + margin + SLACK);
  }

  @Override
  long bound(double square, int age) {
    // Only a newer point that equals the query comes before one that does, and it has its levels.
    return square == 0
        ? age
        : (long) mostTreeSquare(Math.sqrt(square)) << Integer.SIZE | Integer.MAX_VALUE;
  }

  /** No point within this true distance has a greater square in the tree. */
  private int mostTreeSquare(double distance) {
    return (int) square(distance + margin + SLACK);
  }
}
