package reprise.internal.index;

import java.util.Arrays;

/**
 * The k nearest points by a weighted sum of squares, over features of one byte and whole weights.
 *
 * <p>A leaf is scored as Σ w·x² − 2 Σ w·q·x + Σ w·q². The first sum is kept with each point, and
 * the second costs one product a feature. Those overflow, but the whole is right modulo 2³², and
 * fits. New weights outdate the first sums, which a search works out again for the leaves that it
 * visits.
 */
public final class KnnTree extends BoxTree {
  /** A feature is from 0 to this. */
  public static final int TOP_LEVEL = 255;

  /** The weights are rounded to add up to about this, so that the largest distance fits an int. */
  public static final int WEIGHT_SUM = 32_000;

  private static final int PER_WORD = Integer.BYTES;

  /** Renewing a leaf's sums costs this many times its scoring. */
  private static final int RENEWAL_WORK = 2;

  private final int[] row;
  private final int[] query;

  /** The weights, with zeros for the unused bytes of the last word. */
  private final int[] byteWeights;

  /** What a word is multiplied by, shifted right by none, one, two and three of its bytes. */
  private final int[] factors;

  private final int[] distances = new int[Leaves.MOST_SLOTS];

  /** The weights that each leaf's sums were made with, as a count of changes. */
  private final long[] leafVersions;

  private long version;
  private int querySum;
  private int leastAge;
  private Candidates candidates = new Selection(1);

  /** Starts with all weights 0. */
  public KnnTree(int capacity, int features) {
    super(capacity, Leaves.MOST_SLOTS, features, Byte.SIZE, 1);
    row = new int[leaves.columns];
    query = new int[features];
    byteWeights = new int[leaves.words * PER_WORD];
    factors = new int[byteWeights.length];
    leafVersions = new long[leaves.total()];
  }

  /** Sets the weights in the ratios of these, of which none is negative, and returns their sum. */
  public double setWeights(double[] ratios) {
    double sum = 0;
    for (double ratio : ratios) {
      sum += ratio;
    }
    for (int feature = 0; feature < weights.length; feature++) {
      setWeight(feature, sum == 0 ? 0 : (int) Math.round(ratios[feature] / sum * WEIGHT_SUM));
    }
    return sum;
  }

  /** Sets the weights to these, which add up to at most {@link #WEIGHT_SUM}. */
  void setWholeWeights(int[] whole) {
    for (int feature = 0; feature < weights.length; feature++) {
      setWeight(feature, whole[feature]);
    }
  }

  /** Adds a point, and evicts the oldest if there is no room. */
  public void add(int[] point) {
    row[leaves.words] = weightedSquares(point);
    add(point, row);
  }

  /**
   * Finds the k nearest points of at least some age, or the best that some work finds.
   *
   * @return whether they are certainly the nearest
   */
  public boolean search(int[] point, int k, int leastAge, int mostWork, Selection out) {
    out.reset(k);
    boolean exact = search(point, leastAge, mostWork, out);
    out.finish();
    return exact;
  }

  /** Hands over the points below a falling bound, and returns whether the work sufficed. */
  boolean search(int[] point, int leastAge, int mostWork, Candidates out) {
    System.arraycopy(point, 0, query, 0, query.length);
    querySum = weightedSquares(query);
    // x0·c0 + x1·c1 = (x0 + 256·x1)·c0 + x1·(c1 − 256·c0), so no byte needs a mask.
    for (int i = 0, before = 0; i < factors.length; i++) {
      int factor = i < query.length ? -2 * weights[i] * query[i] : 0;
      factors[i] = factor - (i % PER_WORD == 0 ? 0 : before << Byte.SIZE);
      before = factor;
    }
    this.leastAge = leastAge;
    candidates = out;
    return walk(mostWork);
  }

  @Override
  int distanceToBox(int node) {
    char[] boxes = nodes.boxes;
    int[] query = this.query;
    int[] weights = this.weights;
    int first = 2 * query.length * node;
    int sum = 0;
    for (int i = 0; i < query.length; i++) {
      int gap =
          query[i] - Math.min(Math.max(query[i], boxes[first + 2 * i]), boxes[first + 2 * i + 1]);
      sum += weights[i] * gap * gap;
    }
    return sum;
  }

  @Override
  long bound() {
    return candidates.bound();
  }

  @Override
  int workOf(int leaf) {
    return leaves.count(leaf) * (leafVersions[leaf] == version ? 1 : 1 + RENEWAL_WORK);
  }

  @Override
  void beforeMove(int leaf) {
    renew(leaf);
  }

  @Override
  void onNewLeaf(int leaf) {
    leafVersions[leaf] = version;
  }

  @Override
  void visit(int leaf) {
    renew(leaf);
    int[][] columns = leaves.columns(leaf);
    int count = leaves.count(leaf);
    int words = leaves.words;
    System.arraycopy(columns[words], 0, distances, 0, count);
    int word = 0;
    for (; word + 1 < words; word += 2) {
      addProducts(distances, columns[word], columns[word + 1], factors, word * PER_WORD, count);
    }
    if (word < words) {
      addProducts(distances, columns[word], factors, word * PER_WORD, count);
    }
    long bound = bound();
    int most = (int) (bound >> Integer.SIZE) - querySum;
    int[] numbers = leaves.numbers(leaf);
    for (int slot = nextWithin(distances, 0, count, most);
        slot < count;
        slot = nextWithin(distances, slot + 1, count, most)) {
      int age = age(numbers[slot]);
      long key = (long) (distances[slot] + querySum) << Integer.SIZE | age;
      if (key < bound && age >= leastAge && age < size()) {
        candidates.add(key);
      }
    }
    candidates.tighten();
  }

  private void setWeight(int feature, int weight) {
    version += weight == weights[feature] ? 0 : 1;
    weights[feature] = weight;
    byteWeights[feature] = weight;
    if (size() == 0) {
      // No sums are outdated. Renewing a leaf's would stall a first search, whose code is cold.
      onNewLeaf(nodes.root());
    }
  }

  private int weightedSquares(int[] point) {
    int sum = 0;
    for (int feature = 0; feature < weights.length; feature++) {
      sum += weights[feature] * point[feature] * point[feature];
    }
    return sum;
  }

  private void renew(int leaf) {
    if (leafVersions[leaf] != version) {
      leafVersions[leaf] = version;
      int[][] columns = leaves.columns(leaf);
      Arrays.fill(columns[leaves.words], 0);
      for (int i = 0; i < weights.length; i += 2) {
        addSquares(
            columns[leaves.words],
            columns[i / PER_WORD],
            i % PER_WORD * Byte.SIZE,
            byteWeights[i],
            byteWeights[i + 1]);
      }
    }
  }

  // These loops are shaped for C2 on JDK 17, which vectorises no longer body. The knn benchmark
  // under -XX:-UseSuperWord guards them.
  private static void addProducts(
      int[] sums, int[] one, int[] other, int[] factors, int first, int count) {
    int a = factors[first];
    int b = factors[first + 1];
    int c = factors[first + 2];
    int d = factors[first + 3];
    int e = factors[first + 4];
    int f = factors[first + 5];
    int g = factors[first + 6];
    int h = factors[first + 7];
    for (int i = 0; i < count; i++) {
      int x = one[i];
      int y = other[i];
      sums[i] =
          sums[i]
              + (x * a + (x >>> 8) * b + (x >>> 16) * c + (x >>> 24) * d)
              + (y * e + (y >>> 8) * f + (y >>> 16) * g + (y >>> 24) * h);
    }
  }

  private static void addProducts(int[] sums, int[] words, int[] factors, int first, int count) {
    int a = factors[first];
    int b = factors[first + 1];
    int c = factors[first + 2];
    int d = factors[first + 3];
    for (int i = 0; i < count; i++) {
      int x = words[i];
      sums[i] = sums[i] + (x * a + (x >>> 8) * b + (x >>> 16) * c + (x >>> 24) * d);
    }
  }

  private static void addSquares(
      int[] sums, int[] words, int shift, int lowWeight, int highWeight) {
    int highShift = shift + Byte.SIZE;
    for (int i = 0; i < sums.length; i++) {
      int low = words[i] >>> shift & TOP_LEVEL;
      int high = words[i] >>> highShift & TOP_LEVEL;
      sums[i] = sums[i] + low * low * lowWeight + high * high * highWeight;
    }
  }

  /** Returns the first slot from {@code from} whose distance is at most {@code most}, or count. */
  private static int nextWithin(int[] distances, int from, int count, int most) {
    for (int i = from; i < count; i++) {
      if (distances[i] <= most) {
        return i;
      }
    }
    return count;
  }
}
