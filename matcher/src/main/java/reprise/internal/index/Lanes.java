package reprise.internal.index;

/**
 * A point's features, packed into a few {@code int} <em>words</em> with a lane of some bits each.
 * All of a word's lanes are compared at once, with no branch.
 */
final class Lanes {
  final int features;
  final int words;

  private final int bits;
  private final int perWord;

  /** The top bit of every lane. */
  private final int tops;

  /** Takes lanes of 8 or 16 bits. */
  Lanes(int features, int bits) {
    this.features = features;
    this.bits = bits;
    perWord = Integer.SIZE / bits;
    words = (features + perWord - 1) / perWord;
    tops = bits == Byte.SIZE ? 0x8080_8080 : 0x8000_8000;
  }

  /** Packs features into the first words of a row. */
  void pack(int[] values, int[] row) {
    for (int word = 0; word < words; word++) {
      int packed = 0;
      for (int i = Math.min(features, (word + 1) * perWord) - 1; i >= word * perWord; i--) {
        packed = (packed << bits) | values[i];
      }
      row[word] = packed;
    }
  }

  /** The word that holds a feature. */
  int word(int feature) {
    return (feature * bits) >>> 5;
  }

  /** Takes a feature out of its word. Java takes a shift modulo 32. */
  int value(int word, int feature) {
    return (word >>> (feature * bits)) & ((1 << bits) - 1);
  }

  int min(int one, int other) {
    return one ^ ((one ^ other) & above(one, other));
  }

  int max(int one, int other) {
    return other ^ ((one ^ other) & above(one, other));
  }

  /** Writes the box around a block's boxes or points, as a row of {@link Groups}. */
  void enclose(Blocks blocks, int block, boolean ofBoxes, int[] box) {
    int shift = ofBoxes ? 1 : 0;
    for (int word = 0; word < words; word++) {
      int low = -1;
      int high = 0;
      for (int slot = 0, count = blocks.count(block); slot < count; slot++) {
        low = min(low, blocks.get(block, slot, word << shift));
        high = max(high, blocks.get(block, slot, (word << shift) + shift));
      }
      box[2 * word] = low;
      box[2 * word + 1] = high;
    }
    box[2 * words] = block;
  }

  /** All ones in the lanes where {@code one} is greater: there, one + ~other carries. */
  private int above(int one, int other) {
    int carries = ((one & ~other) + (((one ^ ~other) >>> 1) & ~tops)) & tops;
    return (carries << 1) - (carries >>> (bits - 1));
  }
}
