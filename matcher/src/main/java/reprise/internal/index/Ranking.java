package reprise.internal.index;

import java.util.Arrays;

/** The k points of the lowest squared distance, of which the newest wins a tie. */
public final class Ranking {
  /** The sort's bins for each point. */
  private static final int BINS_PER_POINT = 2;

  /** Ranges up to this long are sorted by insertion. */
  private static final int SHORT = 12;

  private final int[] starts;

  /** The bits of each squared distance. None is negative, so they are in the same order. */
  private long[] squares;

  private int[] ages;
  private long[] spareSquares;
  private int[] spareAges;
  private int k;
  private int size;
  private int rowsUsed;
  private boolean certain;

  /** Makes room for a k of up to {@code most}, and for some points to be added at once. */
  Ranking(int most, int addedAtOnce) {
    int room = 2 * most + addedAtOnce;
    squares = new long[room];
    ages = new int[room];
    spareSquares = new long[room];
    spareAges = new int[room];
    starts = new int[BINS_PER_POINT * room + 2];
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

  /** After {@link #finish}: about how many rows stood for the points. */
  int rowsUsed() {
    return rowsUsed;
  }

  /** After {@link #finish}: whether no row beyond the k nearest could have changed the points. */
  boolean isCertain() {
    return certain;
  }

  void reset(int k) {
    this.k = k;
    size = 0;
  }

  /** Adds points, whose ages are the low halves of their keys. */
  void add(double[] theirSquares, long[] keys, int count) {
    if (size + count > ages.length) {
      keepNearest();
    }
    for (int i = 0; i < count; i++) {
      squares[size + i] = Double.doubleToRawLongBits(theirSquares[i]);
      ages[size + i] = (int) keys[i];
    }
    size += count;
  }

  /** The place of the point that would rank last. */
  int furthest() {
    int last = 0;
    for (int i = 1; i < size; i++) {
      last = precedes(squares[last], ages[last], squares[i], ages[i]) == 1 ? i : last;
    }
    return last;
  }

  /** Drops all but the k nearest, by Hoare's selection. */
  void keepNearest() {
    int first = 0;
    int last = size - 1;
    while (first < last && size > k) {
      int pivot = partition(first, last);
      first = pivot < k ? pivot + 1 : first;
      last = pivot >= k - 1 ? pivot - 1 : last;
    }
    size = Math.min(size, k);
  }

  /** Leaves the k nearest in order, counting the older equals that each point stands for. */
  void finish(int points, Leaves leaves) {
    if (size > SHORT) {
      sortIntoBins();
    }
    insertionSort(0, size - 1);
    int ranked = 0;
    int next = 0;
    for (; next < size && ranked < points; ranked++) {
      long square = squares[next];
      spareSquares[ranked] = square;
      spareAges[ranked] = ages[next];
      int older = leaves.olderEqual(ages[next]);
      if (older == Leaves.NO_AGE) {
        next++;
      } else {
        int at = next;
        for (; at + 1 < size && squares[at + 1] == square && ages[at + 1] < older; at++) {
          ages[at] = ages[at + 1];
        }
        ages[at] = older;
      }
    }
    certain = size < k || (ranked == points && spareSquares[ranked - 1] < squares[k - 1]);
    rowsUsed = next + 1;
    size = ranked;
    takeSpares();
  }

  /** A counting sort, which leaves little to do. */
  private void sortIntoBins() {
    long lowest = Long.MAX_VALUE;
    long highest = 0;
    for (int i = 0; i < size; i++) {
      lowest = squares[i] < lowest ? squares[i] : lowest;
      highest = squares[i] > highest ? squares[i] : highest;
    }
    int bins = BINS_PER_POINT * size;
    double low = Double.longBitsToDouble(lowest);
    double perSquare =
        Math.min((bins - 0.5) / (Double.longBitsToDouble(highest) - low), Double.MAX_VALUE);
    int[] starts = this.starts;
    Arrays.fill(starts, 0, bins, 0);
    for (int i = 0; i < size; i++) {
      starts[(int) ((square(i) - low) * perSquare)]++;
    }
    int crowded = 0;
    for (int bin = 0, start = 0; bin < bins; bin++) {
      int count = starts[bin];
      starts[bin] = start;
      start += count;
      crowded |= SHORT - count;
    }
    for (int i = 0; i < size; i++) {
      int to = starts[(int) ((square(i) - low) * perSquare)]++;
      spareSquares[to] = squares[i];
      spareAges[to] = ages[i];
    }
    takeSpares();
    for (int bin = 0, start = 0; crowded < 0 && bin < bins; start = starts[bin++]) {
      if (starts[bin] - start > SHORT) {
        sort(start, starts[bin] - 1);
      }
    }
  }

  private void takeSpares() {
    long[] oldSquares = squares;
    squares = spareSquares;
    spareSquares = oldSquares;
    int[] oldAges = ages;
    ages = spareAges;
    spareAges = oldAges;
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
