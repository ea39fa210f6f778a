package reprise.internal.index;

import java.util.Arrays;

/**
 * One search of a {@link KnnTree}. It lists the keys of the points that cannot be ruled out, with
 * no heap: a histogram of their distances keeps a bound just above the k-th. It has the tree's
 * {@link Measure} rank them as late as it can, since by then most are ruled out after all.
 */
public final class Shortlist {
  /** The work of measuring a point, where scoring one in the tree is 1. */
  private static final int MEASURE_WORK = 8;

  /** An ordinary search measures fewer than this, and as many for each neighbour. */
  private static final int USUAL = 1024;

  private static final int USUAL_PER_NEIGHBOUR = 8;

  /**
   * A bin is a float's exponent and the first 5 bits of its fraction, so it is 3 % wide or less.
   */
  private static final int BIN_SHIFT = 18;

  private static final int ONE_BITS = Float.floatToRawIntBits(1);
  private static final int BINS = bin(Integer.MAX_VALUE - 1) + 1;
  static final int MEASURED_AT_ONCE = 256;

  /** The points that have been measured. */
  public final Ranking ranking;

  private final long[] keys;
  private final char[] counts = new char[BINS];
  private final long[] measured = new long[MEASURED_AT_ONCE];
  private final double[] squares = new double[MEASURED_AT_ONCE];
  private int k;
  private int size;
  private long bound;
  private int freeMeasures;
  private boolean cutShort;

  /** The keys before this one are in the histogram, and so many of them up to the top bin. */
  private int counted;

  private int below;
  private int topBin;
  private int highestBin;

  /** Makes room for a k of up to {@code most}. */
  public Shortlist(int most) {
    ranking = new Ranking(most, MEASURED_AT_ONCE);
    keys = new long[2 * Batch.MOST_ROWS + 3 * most];
  }

  void start(int k) {
    this.k = k;
    ranking.reset(k);
    size = 0;
    bound = Long.MAX_VALUE;
    freeMeasures = USUAL + USUAL_PER_NEIGHBOUR * k;
    cutShort = false;
    clearHistogram();
  }

  /** The key that a point must stay below to be wanted. */
  long bound() {
    return bound;
  }

  /** Lists a point if it is wanted and held. A batch's worth may come before the next tighten. */
  void offer(int distance, int age, int held) {
    long key = (long) distance << Integer.SIZE | age;
    keys[size] = key;
    size += (int) (((key - bound) & (age - held)) >>> (Long.SIZE - 1));
  }

  /** Lowers the bound for the points listed since the last call. */
  void tighten(KnnTree tree) {
    int top = topBin;
    int kept = below;
    int highest = 0;
    for (int i = counted; i < size; i++) {
      int bin = bin((int) (keys[i] >> Integer.SIZE));
      counts[bin]++;
      kept += (bin - top - 1) >>> (Integer.SIZE - 1);
      highest = Math.max(highest, bin);
    }
    highestBin = Math.max(highestBin, highest);
    counted = size;
    below = kept;
    if (kept >= k) {
      for (top = Math.min(top, highestBin); kept - counts[top] >= k; top--) {
        kept -= counts[top];
      }
      below = kept;
      topBin = top;
      bound = Math.min(bound, keyAbove(tree.measure.widen(mostDistance(top))));
    }
    if (size > keys.length - Batch.MOST_ROWS) {
      makeRoom(tree);
    }
  }

  /** Ranks up to so many of the points that the listed rows stand for. */
  void finish(int points, KnnTree tree) {
    measureAll(tree);
    ranking.finish(points, tree.leaves);
  }

  private void makeRoom(KnnTree tree) {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      long key = keys[i];
      keys[kept] = key;
      kept += (int) ((key - bound) >>> (Long.SIZE - 1));
    }
    size = kept;
    if (size > 2 * k + Batch.MOST_ROWS / 2) {
      measureAll(tree);
      ranking.keepNearest();
      lowerToRanking(tree.measure);
      size = 0;
      clearHistogram();
    }
    counted = size;
  }

  /** The nearest in the tree come first, and rule out most of the rest. */
  private void measureAll(KnnTree tree) {
    long nearest = below < k ? Long.MAX_VALUE : keyAbove(mostDistance(topBin));
    measureBetween(0, nearest, tree);
    if (bound > nearest) {
      lowerToRanking(tree.measure);
      measureBetween(nearest, Long.MAX_VALUE, tree);
    }
  }

  private void lowerToRanking(Measure measure) {
    if (ranking.size() >= k) {
      int last = ranking.furthest();
      bound = Math.min(bound, measure.bound(ranking.square(last), ranking.age(last)) + 1);
    }
  }

  private void measureBetween(long lowKey, long highKey, KnnTree tree) {
    long high = Math.min(highKey, bound);
    for (int from = 0; from < size && !cutShort; from += MEASURED_AT_ONCE) {
      int count = 0;
      for (int i = from, to = Math.min(size, from + MEASURED_AT_ONCE); i < to; i++) {
        long key = keys[i];
        measured[count] = key;
        count += (int) ((~(key - lowKey) & (key - high)) >>> (Long.SIZE - 1));
      }
      int paid = Math.max(0, count - freeMeasures);
      freeMeasures -= count - paid;
      cutShort = paid > 0 && !tree.spend(paid * MEASURE_WORK);
      count -= cutShort ? paid : 0;
      tree.measure.squares(measured, count, tree.leaves, squares);
      ranking.add(squares, measured, count);
    }
  }

  private void clearHistogram() {
    Arrays.fill(counts, (char) 0);
    counted = 0;
    below = 0;
    topBin = BINS - 1;
    highestBin = 0;
  }

  private static long keyAbove(int distance) {
    return (long) distance << Integer.SIZE | Integer.MAX_VALUE;
  }

  private static int bin(int distance) {
    return (Float.floatToRawIntBits(distance + 1) - ONE_BITS) >> BIN_SHIFT;
  }

  /** No distance in a bin is greater. */
  private static int mostDistance(int bin) {
    double nextBin = Float.intBitsToFloat(ONE_BITS + ((bin + 1) << BIN_SHIFT));
    return (int) (Math.ceil(nextBin) - 2);
  }
}
