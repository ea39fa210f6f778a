package reprise.bench.speed.peers;

import java.util.Arrays;

/**
 * The best k frames offered so far, for the contestants outside the library: a heap with the worst
 * on top, until it is sorted. Newer wins a tie.
 */
final class Ranking {
  /** The score in the high half, and the frame counted downwards in the low. */
  private final long[] keys;

  private final int k;
  private int size;

  Ranking(int k) {
    this.k = k;
    // A spare 0 gives every parent two children.
    keys = new long[k + 1];
  }

  void clear() {
    size = 0;
  }

  int size() {
    return size;
  }

  boolean isFull() {
    return size == k;
  }

  /** The score that a frame must stay below to be offered. */
  int bound() {
    return isFull() ? score(0) : Integer.MAX_VALUE;
  }

  /** Takes a frame whose score is below the {@link #bound}. */
  void add(long frame, int score) {
    long key = ((long) score << Integer.SIZE) | (Integer.MAX_VALUE - frame);
    int place = 0;
    if (isFull()) {
      for (int child = 1; child < k; child = 2 * place + 1) {
        child += (int) ((keys[child] - keys[child + 1]) >>> (Long.SIZE - 1));
        if (keys[child] <= key) {
          break;
        }
        keys[place] = keys[child];
        place = child;
      }
    } else {
      for (place = size++; place > 0 && keys[(place - 1) / 2] < key; place = (place - 1) / 2) {
        keys[place] = keys[(place - 1) / 2];
      }
    }
    keys[place] = key;
  }

  /** Puts the best first, which ends the search. */
  void sort() {
    Arrays.sort(keys, 0, size);
  }

  long frame(int rank) {
    return Integer.MAX_VALUE - (keys[rank] & Integer.MAX_VALUE);
  }

  int score(int rank) {
    return (int) (keys[rank] >> Integer.SIZE);
  }
}
