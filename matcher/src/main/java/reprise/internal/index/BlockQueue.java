package reprise.internal.index;

import java.util.Arrays;

/**
 * The blocks that a search has still to open, roughly the nearest first. Distances that agree in
 * their two highest bits share a bucket, so adding and taking a block take constant time.
 */
final class BlockQueue {
  private static final int END = -1;

  // By entry.
  private final int[] blocks;
  private final int[] distances;
  private final int[] nexts;

  /** By bucket: its newest entry. */
  private final int[] heads = new int[Long.SIZE];

  /** A bit for each bucket that has entries. */
  private long filled;

  private int size;
  private int polled;

  BlockQueue(int most) {
    blocks = new int[most];
    distances = new int[most];
    nexts = new int[most];
  }

  /** Rises with the distance. */
  static int bucket(int distance) {
    // The float's exponent, and the first bit of its fraction.
    return (Float.floatToRawIntBits(distance | 1) - Float.floatToRawIntBits(1)) >> 22;
  }

  void clear() {
    filled = 0;
    size = 0;
    Arrays.fill(heads, END);
  }

  /** With no block, it is beyond every distance's. */
  int lowestBucket() {
    return Long.numberOfTrailingZeros(filled);
  }

  void add(int block, int distance) {
    int bucket = bucket(distance);
    blocks[size] = block;
    distances[size] = distance;
    nexts[size] = heads[bucket];
    heads[bucket] = size++;
    filled |= 1L << bucket;
  }

  /** Takes out a block of the lowest bucket. */
  int poll() {
    int bucket = lowestBucket();
    polled = heads[bucket];
    int next = nexts[polled];
    heads[bucket] = next;
    filled ^= (long) (next >>> (Integer.SIZE - 1)) << bucket;
    return blocks[polled];
  }

  /** The distance of the block that was taken out last. */
  int distance() {
    return distances[polled];
  }
}
