package reprise.internal.store;

import java.util.Arrays;

/**
 * A binary arithmetic coder that learns each bit's odds. One class writes and reads, so that a
 * format is spelled out once: each call takes what to write, which a reader ignores, and returns
 * what was written or read. Its bytes may be cut anywhere, and all that was coded before it {@link
 * #isSpent was spent} still reads the same.
 */
final class Coder {
  private static final int CHANCE_BITS = 16;
  private static final int HALF = 1 << (CHANCE_BITS - 1);

  /** The odds are the mean of the bits so far, and then of about this many of the latest. */
  private static final int REMEMBERED_BITS = 200;

  private static final long WINDOW = 0xFFFF_FFFFL;
  private static final int TOP_BYTE_SHIFT = Integer.SIZE - Byte.SIZE;

  private final byte[] bytes;
  private final boolean reads;
  private int shifted;
  private long low;
  private long high = WINDOW;
  private long window;

  private Coder(byte[] bytes, boolean reads) {
    this.bytes = bytes;
    this.reads = reads;
    for (int place = 0; reads && place < Integer.BYTES; place++) {
      window = window << Byte.SIZE | byteAt(place);
    }
  }

  static Coder writer(int mostBytes) {
    return new Coder(new byte[mostBytes], false);
  }

  static Coder reader(byte[] bytes) {
    return new Coder(bytes, true);
  }

  /**
   * Codes a bit by one of some odds, and updates those. Odds start as 0. Their high half is the
   * chance of a 1, less a half, and their low half counts their bits.
   */
  boolean bit(int[] odds, int context, boolean bit) {
    int lean = odds[context] >> CHANCE_BITS;
    int count = Math.min(REMEMBERED_BITS, (char) odds[context] + 1);
    boolean coded = bit(HALF + lean, bit);
    lean += ((coded ? HALF - 1 : 1 - HALF) - lean) / (count + 1);
    odds[context] = lean << CHANCE_BITS | count;
    return coded;
  }

  /** Codes the low bits of a number, of which no value is likelier than another. */
  int bits(int count, int value) {
    int coded = 0;
    for (int place = count - 1; place >= 0; place--) {
      coded = coded << 1 | (bit(HALF, (value >> place & 1) != 0) ? 1 : 0);
    }
    return coded;
  }

  /** Whether what was last coded may lie beyond the bytes, and so must be left out. */
  boolean isSpent() {
    return shifted + Integer.BYTES > bytes.length;
  }

  /** Ends the writing. */
  byte[] finish() {
    for (int place = 0; place < Integer.BYTES; place++) {
      shift();
    }
    return Arrays.copyOf(bytes, Math.min(shifted, bytes.length));
  }

  private boolean bit(int chance, boolean bit) {
    long middle = low + (((high - low) * chance) >>> CHANCE_BITS);
    boolean coded = reads ? window <= middle : bit;
    if (coded) {
      high = middle;
    } else {
      low = middle + 1;
    }
    while ((low ^ high) >>> TOP_BYTE_SHIFT == 0) {
      shift();
    }
    return coded;
  }

  private void shift() {
    if (reads) {
      window = (window << Byte.SIZE & WINDOW) | byteAt(shifted + Integer.BYTES);
    } else if (shifted < bytes.length) {
      bytes[shifted] = (byte) (low >>> TOP_BYTE_SHIFT);
    }
    shifted++;
    low = low << Byte.SIZE & WINDOW;
    high = (high << Byte.SIZE & WINDOW) | 0xFF;
  }

  private int byteAt(int place) {
    return place < bytes.length ? bytes[place] & 0xFF : 0;
  }
}
