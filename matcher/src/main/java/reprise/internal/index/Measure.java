package reprise.internal.index;

/**
 * The points of a {@link FloatKnn} as floats, their true distances from a query, and how far those
 * can be from the distances in its tree. Both are in the tree's unit.
 */
final class Measure {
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

  private final int capacity;

  /** By slot, then feature. */
  private final float[] points;

  private int newestSlot = -1;

  Measure(int capacity, int features) {
    this.capacity = capacity;
    points = new float[capacity * features];
    factors = new double[features];
    query = new double[features];
  }

  void add(float[] point) {
    newestSlot = newestSlot + 1 == capacity ? 0 : newestSlot + 1;
    System.arraycopy(point, 0, points, newestSlot * query.length, query.length);
  }

  int slot(int age) {
    int slot = newestSlot - age;
    return slot + (capacity & (slot >> (Integer.SIZE - 1)));
  }

  /** No point with this square in the tree is truly further. */
  double mostDistance(int treeSquare) {
    return Math.sqrt(stretch * treeSquare + excess) + margin + SLACK;
  }

  /** No point within this true distance has a greater square in the tree. */
  int mostTreeSquare(double distance) {
    double most = distance + margin + SLACK;
    return (int) (most * most);
  }

  /** Four points at a time, so that neither their sums nor their reads wait for each other. */
  void squares(int[] ages, int count, double[] out) {
    float[] points = this.points;
    int features = query.length;
    int last = count - 1;
    for (int i = 0; i < count; i += 4) {
      int a = slot(ages[i]) * features;
      int b = slot(ages[Math.min(last, i + 1)]) * features;
      int c = slot(ages[Math.min(last, i + 2)]) * features;
      int d = slot(ages[Math.min(last, i + 3)]) * features;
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

  static double square(double value) {
    return value * value;
  }
}
