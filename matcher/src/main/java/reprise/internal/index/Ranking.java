package reprise.internal.index;

import java.util.Arrays;

/**
 * The k points of the lowest squared distance, of which the newest wins a tie. It works as {@link
 * Selection} does, but a distance here is a whole double, so it and an age do not fit one key.
 */
public final class Ranking {
  private static final int BINS = 256;

  /** With fewer bins than this left below the limit, the histogram starts again. */
  private static final int LEAST_BINS = 16;

  /** Ranges up to this long are sorted by insertion. */
  private static final int SHORT = 12;

  private final int[] counts = new int[BINS + 1];

  /** The bits of each squared distance. None is negative, so they are in the same order. */
  private long[] squares;

  private int[] ages;
  private long[] spareSquares;
  private int[] spareAges;
  private final int k;
  private int size;

  /** The points before this one are in the histogram, and so many of them up to the top bin. */
  private int counted;

  private int below;
  private int topBin;
  private double binsPerSquare;

  // A point is wanted if it comes before these two.
  private double limit;
  private int limitAge;

  /** Makes room for k points. */
  Ranking(int k) {
    this.k = k;
    int room = crowd() + Leaves.MOST_SLOTS + 1;
    squares = new long[room];
    ages = new int[room];
    spareSquares = new long[room];
    spareAges = new int[room];
  }

  /** Returns the number of points kept. */
  public int size() {
    return size;
  }

  /** Returns a point's squared distance. Rank 0 is the nearest. */
  public double square(int rank) {
    return Double.longBitsToDouble(squares[rank]);
  }

  /** Returns a point's age. */
  public int age(int rank) {
    return ages[rank];
  }

  void reset() {
    size = 0;
    counted = 0;
    limit = Double.POSITIVE_INFINITY;
    limitAge = Integer.MAX_VALUE;
  }

  /** No wanted point is further. It is infinite until there are k. */
  double limit() {
    return limit;
  }

  /** A point right at the limit must be newer than this. */
  int limitAge() {
    return limitAge;
  }

  /** Keeps a point if it is wanted. Up to a leaf's worth may come before the next tighten. */
  void offer(double square, int age) {
    long bits = Double.doubleToRawLongBits(square);
    squares[size] = bits;
    ages[size] = age;
    size += precedes(bits, age, Double.doubleToRawLongBits(limit), limitAge);
  }

  /** Lowers the limit for the points kept since the last call. */
  void tighten() {
    if (size < k || size == counted) {
      return;
    }
    if (counted == 0) {
      startHistogram();
    }
    count();
    if (size > crowd() || topBin < LEAST_BINS) {
      dropBeyondTopBin();
      keepNearest();
      startHistogram();
      limitAge = ages[k - 1];
      count();
    }
  }

  /** Leaves the k nearest points, in order. */
  void finish() {
    if (counted == 0) {
      sort(0, size - 1);
      return;
    }
    // A counting sort by bin leaves little to do. The points beyond the top bin share one more.
    counts[topBin + 1] = 0;
    for (int bin = 0, start = 0; bin <= topBin + 1; bin++) {
      int count = counts[bin];
      counts[bin] = start;
      start += count;
    }
    for (int i = 0; i < size; i++) {
      int to = counts[Math.min(topBin + 1, bin(i))]++;
      spareSquares[to] = squares[i];
      spareAges[to] = ages[i];
    }
    long[] oldSquares = squares;
    squares = spareSquares;
    spareSquares = oldSquares;
    int[] oldAges = ages;
    ages = spareAges;
    spareAges = oldAges;
    for (int bin = 0, start = 0; bin <= topBin; start = counts[bin++]) {
      if (counts[bin] - start > SHORT) {
        sort(start, counts[bin] - 1);
      }
    }
    insertionSort(0, below - 1);
    size = k;
  }

  /** With more points than this, all but the k nearest are dropped. */
  private int crowd() {
    return 6 * k + 32;
  }

  private int bin(int i) {
    return (int) (square(i) * binsPerSquare);
  }

  private void startHistogram() {
    long highest = 0;
    for (int i = 0; i < size; i++) {
      highest = squares[i] > highest ? squares[i] : highest;
    }
    limit = Double.longBitsToDouble(highest);
    binsPerSquare = Math.min((BINS - 0.5) / limit, Double.MAX_VALUE);
    topBin = (int) (limit * binsPerSquare);
    Arrays.fill(counts, 0);
    counted = 0;
    below = 0;
  }

  private void count() {
    int top = topBin;
    int kept = below;
    for (int i = counted; i < size; i++) {
      int bin = bin(i);
      counts[bin]++;
      kept += (bin - top - 1) >>> (Integer.SIZE - 1);
    }
    for (; kept - counts[top] >= k; top--) {
      kept -= counts[top];
    }
    if (top < topBin) {
      limit = Math.min(limit, Math.nextUp((top + 1) / binsPerSquare));
      limitAge = Integer.MAX_VALUE;
    }
    counted = size;
    below = kept;
    topBin = top;
  }

  private void dropBeyondTopBin() {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      int bin = bin(i);
      squares[kept] = squares[i];
      ages[kept] = ages[i];
      kept += (bin - topBin - 1) >>> (Integer.SIZE - 1);
    }
    size = kept;
  }

  /** Hoare's selection, which leaves the k-th nearest last. */
  private void keepNearest() {
    int first = 0;
    int last = size - 1;
    while (first < last) {
      int pivot = partition(first, last);
      first = pivot < k ? pivot + 1 : first;
      last = pivot >= k - 1 ? pivot - 1 : last;
    }
    size = k;
  }

  private void sort(int from, int last) {
    int first = from;
    while (last - first > SHORT) {
      int pivot = partition(first, last);
      sort(first, pivot - 1);
      first = pivot + 1;
    }
    insertionSort(first, last);
  }

  private void insertionSort(int first, int last) {
    for (int i = first + 1; i <= last; i++) {
      long square = squares[i];
      int age = ages[i];
      int at = i;
      for (; at > first && precedes(square, age, squares[at - 1], ages[at - 1]) == 1; at--) {
        squares[at] = squares[at - 1];
        ages[at] = ages[at - 1];
      }
      squares[at] = square;
      ages[at] = age;
    }
  }

  /**
   * Puts the middle point in its sorted place, with the nearer ones before it, and returns that.
   */
  private int partition(int first, int last) {
    swap((first + last) >>> 1, last);
    long pivot = squares[last];
    int pivotAge = ages[last];
    int lower = first;
    for (int i = first; i < last; i++) {
      int before = precedes(squares[i], ages[i], pivot, pivotAge);
      swap(i, lower);
      lower += before;
    }
    swap(lower, last);
    return lower;
  }

  /** 1 or 0, without a branch, since the processor would guess half of them wrong. */
  private static int precedes(long square, int age, long otherSquare, int otherAge) {
    int newer = (age - otherAge) >> (Integer.SIZE - 1);
    return (int) ((square - otherSquare + newer) >>> (Long.SIZE - 1));
  }

  private void swap(int one, int other) {
    long square = squares[one];
    squares[one] = squares[other];
    squares[other] = square;
    int age = ages[one];
    ages[one] = ages[other];
    ages[other] = age;
  }
}
