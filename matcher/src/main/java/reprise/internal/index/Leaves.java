package reprise.internal.index;

/**
 * A pool of leaves. A leaf holds up to {@link #slots} points, one {@code int[]} for each column,
 * since C2 vectorises only loops that read every array at one index. The first columns are words of
 * packed features, the last is the point's number, and any between are the owner's.
 */
final class Leaves {
  static final int MOST_SLOTS = 512;

  /** Smaller leaves prune better, and larger ones hide more of a vector loop's scalar ends. */
  final int slots;

  final int features;
  final int words;
  final int columns;

  private final int bits;
  private final int perWord;
  private final int[][][] data;
  private final int[] counts;
  private final int[] free;
  private int freeCount;

  Leaves(int leaves, int slots, int features, int bits, int ownColumns) {
    this.slots = slots;
    this.features = features;
    this.bits = bits;
    perWord = Integer.SIZE / bits;
    words = (features + perWord - 1) / perWord;
    columns = words + ownColumns + 1;
    data = new int[leaves][columns][slots];
    counts = new int[leaves];
    free = new int[leaves];
    clear();
  }

  void clear() {
    freeCount = 0;
    for (int leaf = counts.length - 1; leaf >= 0; leaf--) {
      release(leaf);
    }
  }

  int total() {
    return counts.length;
  }

  int freeCount() {
    return freeCount;
  }

  int take() {
    return free[--freeCount];
  }

  void release(int leaf) {
    counts[leaf] = 0;
    free[freeCount++] = leaf;
  }

  int count(int leaf) {
    return counts[leaf];
  }

  int[][] columns(int leaf) {
    return data[leaf];
  }

  int[] numbers(int leaf) {
    return data[leaf][columns - 1];
  }

  /** Packs features into the first words of a row. */
  void pack(int[] values, int[] row) {
    for (int word = 0; word < words; word++) {
      int packed = 0;
      for (int i = Math.min(features, (word + 1) * perWord) - 1; i >= word * perWord; i--) {
        packed = packed << bits | values[i];
      }
      row[word] = packed;
    }
  }

  /** Reads a point's row, and unpacks its features. */
  void read(int leaf, int slot, int[] row, int[] values) {
    for (int column = 0; column < columns; column++) {
      row[column] = data[leaf][column][slot];
    }
    for (int feature = 0; feature < features; feature++) {
      values[feature] = row[feature / perWord] >>> (feature % perWord * bits) & ((1 << bits) - 1);
    }
  }

  /** Unpacks one feature of all of a leaf's points. */
  void unpack(int leaf, int feature, int[] out) {
    int[] packed = data[leaf][feature / perWord];
    int shift = feature % perWord * bits;
    int mask = (1 << bits) - 1;
    for (int i = 0, count = counts[leaf]; i < count; i++) {
      out[i] = packed[i] >>> shift & mask;
    }
  }

  void append(int leaf, int[] row) {
    int slot = counts[leaf]++;
    for (int column = 0; column < columns; column++) {
      data[leaf][column][slot] = row[column];
    }
  }

  /**
   * Makes leaf {@code to}, which may be {@code from}, hold just the points in some rising slots.
   */
  void gather(int from, int[] chosen, int count, int to) {
    for (int column = 0; column < columns; column++) {
      int[] source = data[from][column];
      int[] target = data[to][column];
      for (int i = 0; i < count; i++) {
        target[i] = source[chosen[i]];
      }
    }
    counts[to] = count;
  }
}
