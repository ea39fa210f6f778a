package reprise.internal.index;

import java.util.Arrays;

/**
 * The k nearest points by a weighted sum of squares, over features of one byte and whole weights.
 *
 * <p>A point is scored as Σ w·x² − 2 Σ w·q·x + Σ w·q². The first sum is kept with each point, and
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
  private static final int TOPS = 0x8080_8080;

  /** The first batch has this many points more than are wanted. */
  private static final int FIRST_POINTS = 128;

  /** Renewing a leaf's sums costs this many times its scoring. */
  private static final int RENEWAL_WORK = 2;

  /** More than any k. */
  private static final int MANY_ROWS = Short.MAX_VALUE;

  /** Stands in until the first search. */
  private static final Shortlist NO_SEARCH = new Shortlist(1);

  final Measure measure;

  /** The weights, with zeros for the unused bytes of the last word. */
  private final int[] byteWeights;

  /** What a word is multiplied by, shifted right by none, one, two and three of its bytes. */
  private final int[] factors;

  /** The weights that each leaf's sums were made with, as a count of changes. */
  private final long[] leafVersions;

  private final int[] renewedWords = new int[Leaves.SLOTS];
  private final int[] renewedSums = new int[Leaves.SLOTS];
  private long version;
  private int querySum;

  /** How many rows stood for the points that the last search found. */
  private int lastRows = MANY_ROWS;

  private int leastAge;
  private Shortlist shortlist = NO_SEARCH;

  /** Starts with all weights 0. */
  public KnnTree(int capacity, int features) {
    this(capacity, features, Measure.LEVELS);
  }

  /** Ranks by a measure, for which the levels only rule points out. */
  KnnTree(int capacity, int features, Measure measure) {
    super(capacity, features, Byte.SIZE, 1);
    this.measure = measure;
    byteWeights = new int[lanes.words * PER_WORD];
    factors = new int[byteWeights.length + PER_WORD];
    leafVersions = new long[leaves.points.total()];
  }

  /** Sets the weights, which add up to at most about {@link #WEIGHT_SUM}. */
  public void setWeights(int[] wholeWeights) {
    // With no point, no sum is outdated. Renewing them would stall a first search, which is cold.
    version += size() == 0 || Arrays.equals(weights, wholeWeights) ? 0 : 1;
    System.arraycopy(wholeWeights, 0, weights, 0, weights.length);
    System.arraycopy(wholeWeights, 0, byteWeights, 0, weights.length);
  }

  /** Adds a point, and evicts the oldest if there is no room. */
  public void add(int[] point) {
    leaves.add(point, weightedSquares(point));
  }

  /**
   * Finds the k nearest points of at least some age, or the best that some work finds.
   *
   * @return whether they are certainly the nearest
   */
  public boolean search(int[] point, int k, int leastAge, int mostWork, Shortlist out) {
    querySum = weightedSquares(point);
    // x0·c0 + x1·c1 = (x0 + 256·x1)·c0 + x1·(c1 − 256·c0), so no byte needs a mask.
    for (int i = 0, before = 0; i < byteWeights.length; i++) {
      int factor = i < weights.length ? -2 * weights[i] * point[i] : 0;
      factors[i] = factor - (i % PER_WORD == 0 ? 0 : before << Byte.SIZE);
      before = factor;
    }
    this.leastAge = leastAge;
    shortlist = out;
    // Where a few rows stood for all the points of the last search, they mostly do again.
    startWork(mostWork / 2);
    int rows = 2 * lastRows + 2;
    boolean exact = 2 * rows <= k && findRows(point, rows, k) && out.ranking.isCertain();
    allowWork(mostWork);
    exact = exact || findRows(point, k, k);
    boolean repeats = out.ranking.size() == k && 4 * out.ranking.rowsUsed() < k;
    lastRows = repeats ? out.ranking.rowsUsed() : MANY_ROWS;
    return exact;
  }

  /** Ranks up to k of the points that the nearest so many rows stand for. */
  private boolean findRows(int[] point, int rows, int k) {
    shortlist.start(rows);
    walk(point, FIRST_POINTS + rows);
    shortlist.finish(k, this);
    return !isCutShort();
  }

  @Override
  public boolean equalsNewest(int age) {
    return measure.areEqual(leaves.slot(age), leaves.slot(0));
  }

  @Override
  long bound() {
    return shortlist.bound();
  }

  @Override
  int workPerPoint(int leaf) {
    return leafVersions[leaf] == version ? 1 : 1 + RENEWAL_WORK;
  }

  @Override
  public void renew(int leaf) {
    if (leafVersions[leaf] != version) {
      leafVersions[leaf] = version;
      Blocks points = leaves.points;
      Arrays.fill(renewedSums, 0);
      for (int word = 0; word < lanes.words; word++) {
        System.arraycopy(points.data, points.start(leaf, word), renewedWords, 0, Leaves.SLOTS);
        addGaps(word, 0, renewedWords, renewedWords, Leaves.SLOTS, renewedSums);
      }
      System.arraycopy(renewedSums, 0, points.data, points.start(leaf, lanes.words), Leaves.SLOTS);
    }
  }

  @Override
  public void onNewLeaf(int leaf) {
    leafVersions[leaf] = version;
  }

  @Override
  void score(Batch batch, boolean boxes) {
    if (boxes) {
      scoreBoxes(batch);
    } else {
      scorePoints(batch);
    }
  }

  @Override
  void visit(Batch batch) {
    int size = size();
    for (int row = 0; row < batch.size; row++) {
      int age = leaves.age(batch.ids[row]);
      while (age < leastAge && age < size) {
        age = olderEqual(age);
      }
      shortlist.offer(batch.distances[row], age, size);
    }
    shortlist.tighten(this);
  }

  private int weightedSquares(int[] point) {
    int sum = 0;
    for (int feature = 0; feature < weights.length; feature++) {
      sum += weights[feature] * point[feature] * point[feature];
    }
    return sum;
  }

  // These loops are shaped for C2 on JDK 17, which vectorises no longer body. The knn benchmark
  // under -XX:-UseSuperWord guards them.
  private void scorePoints(Batch batch) {
    int count = batch.size;
    int[] sums = batch.distances;
    int word = 0;
    for (; word + 1 < lanes.words; word += 2) {
      int[] one = batch.columns[word];
      int[] other = batch.columns[word + 1];
      int first = word * PER_WORD;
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
    // With an even number of words, these factors are all 0.
    int[] last = batch.columns[lanes.words - 1];
    int a = factors[word * PER_WORD];
    int b = factors[word * PER_WORD + 1];
    int c = factors[word * PER_WORD + 2];
    int d = factors[word * PER_WORD + 3];
    int querySum = this.querySum;
    for (int i = 0; i < count; i++) {
      int x = last[i];
      sums[i] = sums[i] + querySum + (x * a + (x >>> 8) * b + (x >>> 16) * c + (x >>> 24) * d);
    }
  }

  private void scoreBoxes(Batch batch) {
    int[][] columns = batch.columns;
    Arrays.fill(batch.distances, 0, batch.size, 0);
    for (int word = 0; word < lanes.words; word++) {
      addGaps(
          word, query[word], columns[2 * word], columns[2 * word + 1], batch.size, batch.distances);
    }
  }

  /** Adds the weighted squares of how far a word is outside some boxes, and spoils their lows. */
  private void addGaps(int word, int wanted, int[] lows, int[] highs, int count, int[] sums) {
    int unwanted = ~wanted;
    for (int i = 0; i < count; i++) {
      // In each lane, max(low, wanted) - min(high, wanted), as Lanes finds them.
      int low = lows[i];
      int high = highs[i];
      int lowAbove = ((low & unwanted) + (((low ^ unwanted) >>> 1) & ~TOPS)) & TOPS;
      int highAbove = ((high & unwanted) + (((high ^ unwanted) >>> 1) & ~TOPS)) & TOPS;
      int lowMask = (lowAbove << 1) - (lowAbove >>> 7);
      int highMask = (highAbove << 1) - (highAbove >>> 7);
      lows[i] = (((low ^ wanted) & lowMask) ^ wanted) - (((high ^ wanted) & highMask) ^ high);
    }
    int weightA = byteWeights[word * PER_WORD];
    int weightB = byteWeights[word * PER_WORD + 1];
    int weightC = byteWeights[word * PER_WORD + 2];
    int weightD = byteWeights[word * PER_WORD + 3];
    for (int i = 0; i < count; i++) {
      int a = lows[i] & TOP_LEVEL;
      int b = (lows[i] >>> 8) & TOP_LEVEL;
      int c = (lows[i] >>> 16) & TOP_LEVEL;
      int d = (lows[i] >>> 24) & TOP_LEVEL;
      sums[i] = sums[i] + (a * weightA * a + b * weightB * b) + (c * weightC * c + d * weightD * d);
    }
  }
}
