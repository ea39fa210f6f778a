package reprise.internal.aim;

import java.util.Arrays;

/**
 * The {@link Context} of every frame in a log, three features to an int, and a search for the ones
 * nearest to the present: n vectorised steps for each three features.
 *
 * <p>Frames lie in chunks, so that the scratch array of a search stays in the first-level cache and
 * is read at the same index as the features, as C2 needs it to vectorise.
 */
public final class ContextLog {
  private static final int PER_WORD = 3;
  private static final int BITS = 10;
  private static final int MASK = Context.LEVELS - 1;
  private static final int WORDS = Context.FEATURES / PER_WORD;
  static final int CHUNK = 2048;

  /** Frames share the cost of their age in groups of this many. */
  static final int AGE_GROUP = 256;

  /** A match must be the nearest within this many frames: its neighbours tell the same story. */
  static final int SPACING = 2;

  /** By chunk, then word, then frame. */
  private final int[][][] words;

  private final byte[] mirrors;
  private final int[] distances = new int[CHUNK];
  private long newest = -1;

  /** Makes room for at least {@code capacity} frames. */
  public ContextLog(int capacity) {
    words = new int[(capacity + CHUNK - 1) / CHUNK + 1][WORDS][CHUNK];
    mirrors = new byte[words.length * CHUNK];
  }

  /** Adds the next frame's context. */
  public void append(int[] features, int mirror) {
    int slot = slot(++newest);
    int[][] chunk = words[slot / CHUNK];
    for (int word = 0; word < WORDS; word++) {
      int first = word * PER_WORD;
      chunk[word][slot % CHUNK] =
          features[first] | features[first + 1] << BITS | features[first + 2] << (2 * BITS);
    }
    mirrors[slot] = (byte) mirror;
  }

  int mirror(long frame) {
    return mirrors[slot(frame)];
  }

  /** Writes how far each of a frame's features is from the present one, from 0 to 1. */
  void differences(long frame, int[] present, float[] out, int offset) {
    int slot = slot(frame);
    int[][] chunk = words[slot / CHUNK];
    for (int word = 0; word < WORDS; word++) {
      int packed = chunk[word][slot % CHUNK];
      for (int i = 0; i < PER_WORD; i++) {
        int feature = word * PER_WORD + i;
        out[offset + feature] =
            Math.abs((packed >> (i * BITS) & MASK) - present[feature]) * (1f / MASK);
      }
    }
  }

  /**
   * Offers the frames from {@code last} back to {@code first} to {@code out}, at the weighted sum
   * of their features' differences plus {@code ageWeight} times their {@link #ageCost}.
   */
  public void search(
      int[] present, int[] weights, int ageWeight, long first, long last, Nearest out) {
    for (long base = last - last % CHUNK; last >= first && base + CHUNK > first; base -= CHUNK) {
      int[][] chunk = words[slot(base) / CHUNK];
      int end = (int) Math.min(CHUNK, last - base + 1);
      int start = (int) Math.max(0, first - base);
      Arrays.fill(distances, 0);
      for (int word = 0; word < WORDS; word++) {
        add(distances, chunk[word], present, weights, word * PER_WORD);
      }
      for (int group = (end - 1) / AGE_GROUP * AGE_GROUP;
          group + AGE_GROUP > start;
          group -= AGE_GROUP) {
        int cost = (int) (ageWeight * ageCost(newest - base - group));
        int stop = Math.max(start, group);
        int i = Math.min(end, group + AGE_GROUP);
        while ((i = nextBelow(distances, i - 1, stop, out.bound() - cost)) >= stop) {
          if (isLocalBest(i, start, end)) {
            out.offer(base + i, distances[i] + cost);
          }
        }
      }
    }
  }

  /** Grows by about 0.1 each time the age doubles. */
  static float ageCost(long age) {
    // A float's bits are nearly its logarithm, and far cheaper.
    return (Float.floatToRawIntBits(1 + age / 256f) - Float.floatToRawIntBits(1))
        * (0.1f / (1 << 23));
  }

  private static int nextBelow(int[] distances, int from, int stop, int bound) {
    for (int i = from; i >= stop; i--) {
      if (distances[i] < bound) {
        return i;
      }
    }
    return stop - 1;
  }

  private boolean isLocalBest(int index, int start, int end) {
    int distance = distances[index];
    for (int step = 1; step <= SPACING; step++) {
      if ((index - step >= start && distances[index - step] < distance)
          || (index + step < end && distances[index + step] <= distance)) {
        return false;
      }
    }
    return true;
  }

  // Shaped for C2, which on JDK 17 vectorises neither a longer body nor this one with +=. The
  // context benchmark guards it.
  private static void add(int[] distances, int[] words, int[] present, int[] weights, int first) {
    int low = present[first];
    int middle = present[first + 1];
    int high = present[first + 2];
    int lowWeight = weights[first];
    int middleWeight = weights[first + 1];
    int highWeight = weights[first + 2];
    for (int i = 0; i < words.length; i++) {
      int word = words[i];
      distances[i] =
          distances[i]
              + Math.abs((word & MASK) - low) * lowWeight
              + Math.abs((word >> BITS & MASK) - middle) * middleWeight
              + Math.abs((word >> (2 * BITS)) - high) * highWeight;
    }
  }

  private int slot(long frame) {
    return (int) (frame % mirrors.length);
  }
}
