package reprise.internal.index;

import java.util.Arrays;

/**
 * The k lowest of a search's keys, with no heap: keys are appended, and a histogram of them keeps a
 * bound just above the k-th. Hoare's selection runs only where keys crowd the last bin.
 */
public final class Selection extends Candidates {
  private static final int BIN_BITS = 8;
  private static final int BINS = 1 << BIN_BITS;

  /** With fewer bins than this left below the bound, the histogram starts again. */
  private static final int LEAST_BINS = 16;

  /** Ranges up to this long are sorted by insertion. */
  private static final int SHORT = 12;

  private final int[] counts = new int[BINS + 1];
  private long[] keys;
  private long[] spareKeys;
  private int k;
  private int size;

  /** The keys before this one are in the histogram, and so many of them below the bound. */
  private int counted;

  private int below;
  private long bound;
  private int shift;
  private int topBin;

  /** Makes room for a k of up to {@code most}. */
  public Selection(int most) {
    int room = crowd(most) + Leaves.MOST_SLOTS + 1;
    keys = new long[room];
    spareKeys = new long[room];
  }

  /** Returns the number of keys kept. */
  public int size() {
    return size;
  }

  /** Returns the distance in a key. Rank 0 is the lowest. */
  public int distance(int rank) {
    return (int) (keys[rank] >> Integer.SIZE);
  }

  /** Returns the age in a key. */
  public int age(int rank) {
    return (int) keys[rank];
  }

  void reset(int k) {
    this.k = k;
    size = 0;
    bound = Long.MAX_VALUE;
  }

  @Override
  long bound() {
    return bound;
  }

  @Override
  void add(long key) {
    keys[size++] = key;
  }

  /** Keeps those of some keys that are below the bound. */
  void addWanted(long[] others, int from, int to) {
    int kept = size;
    for (int i = from; i < to; i++) {
      long key = others[i];
      keys[kept] = key;
      kept += (int) ((key - bound) >>> (Long.SIZE - 1));
    }
    size = kept;
  }

  @Override
  void tighten() {
    if (size < k) {
      return;
    }
    if (bound == Long.MAX_VALUE) {
      startHistogram();
    }
    count();
    if (size > crowd(k) || (topBin < LEAST_BINS && shift > 0)) {
      dropBeyondBound();
      if (size > k + k / 2) {
        keepLowest();
      }
      startHistogram();
      count();
    }
  }

  /** Leaves the k lowest keys, in order. */
  void finish() {
    if (bound == Long.MAX_VALUE) {
      sort(0, size - 1);
      return;
    }
    // A counting sort by bin leaves little to do. The keys beyond the bound share one more bin.
    counts[topBin + 1] = 0;
    for (int bin = 0, start = 0; bin <= topBin + 1; bin++) {
      int count = counts[bin];
      counts[bin] = start;
      start += count;
    }
    for (int i = 0; i < size; i++) {
      int to = counts[Math.min(topBin + 1, (int) (keys[i] >> shift))]++;
      spareKeys[to] = keys[i];
    }
    long[] oldKeys = keys;
    keys = spareKeys;
    spareKeys = oldKeys;
    for (int bin = 0, start = 0; bin <= topBin; start = counts[bin++]) {
      if (counts[bin] - start > SHORT) {
        sort(start, counts[bin] - 1);
      }
    }
    insertionSort(0, below - 1);
    size = k;
  }

  /** With more keys than this, those beyond the bound are dropped. */
  private static int crowd(int k) {
    return 6 * k + 32;
  }

  private void startHistogram() {
    long highest = 0;
    for (int i = 0; i < size; i++) {
      highest = keys[i] > highest ? keys[i] : highest;
    }
    bound = highest + 1;
    shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(highest) - BIN_BITS);
    topBin = (int) (highest >> shift);
    Arrays.fill(counts, 0);
    counted = 0;
    below = 0;
  }

  private void count() {
    for (int i = counted; i < size; i++) {
      counts[(int) (keys[i] >> shift)]++;
    }
    int kept = below + size - counted;
    int top = topBin;
    for (; kept - counts[top] >= k; top--) {
      kept -= counts[top];
    }
    bound = top == topBin ? bound : (top + 1L) << shift;
    counted = size;
    below = kept;
    topBin = top;
  }

  private void dropBeyondBound() {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      long key = keys[i];
      keys[kept] = key;
      kept += (int) ((key - bound) >>> (Long.SIZE - 1));
    }
    size = kept;
  }

  private void keepLowest() {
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
      for (int at = i; at > first && keys[at - 1] > keys[at]; at--) {
        swap(at - 1, at);
      }
    }
  }

  /** Puts the middle key in its sorted place, with the lower ones before it, and returns that. */
  private int partition(int first, int last) {
    swap((first + last) >>> 1, last);
    long pivot = keys[last];
    int lower = first;
    // Without a branch, since the processor would guess half of them wrong.
    for (int i = first; i < last; i++) {
      long key = keys[i];
      swap(i, lower);
      lower += (int) ((key - pivot) >>> (Long.SIZE - 1));
    }
    swap(lower, last);
    return lower;
  }

  private void swap(int one, int other) {
    long key = keys[one];
    keys[one] = keys[other];
    keys[other] = key;
  }
}
