package reprise.match;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Compares the contexts of a log's slots: their symbols, read backwards to a fixed depth, eight at
 * a time.
 */
final class Contexts {
  /** Read in little-endian order, a long has the newest of its symbols as its highest byte. */
  private final ByteBuffer symbols;

  private final int depth;

  Contexts(FrameLog log, int depth) {
    symbols = ByteBuffer.wrap(log.symbols).order(ByteOrder.LITTLE_ENDIAN);
    this.depth = depth;
  }

  /** Whether the context of {@code slot} sorts strictly before that of {@code other}. */
  boolean precedes(int slot, int other) {
    for (int back = 0; back < depth; back += Long.BYTES) {
      long mine = eight(slot, back);
      long theirs = eight(other, back);
      if (mine != theirs) {
        return back + equalBytes(mine, theirs) < depth
            && mine + Long.MIN_VALUE < theirs + Long.MIN_VALUE;
      }
    }
    return false;
  }

  /** How many symbols the two contexts share before they differ. */
  int sharedLength(int slot, int other) {
    for (int back = 0; back < depth; back += Long.BYTES) {
      long mine = eight(slot, back);
      long theirs = eight(other, back);
      if (mine != theirs) {
        return Math.min(depth, back + equalBytes(mine, theirs));
      }
    }
    return depth;
  }

  private long eight(int slot, int back) {
    return symbols.getLong(slot + FrameLog.OVERHANG - back - (Long.BYTES - 1));
  }

  private static int equalBytes(long mine, long theirs) {
    return Long.numberOfLeadingZeros(mine ^ theirs) >> 3;
  }
}
