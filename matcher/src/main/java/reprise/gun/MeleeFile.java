package reprise.gun;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import reprise.internal.Require;
import reprise.internal.store.Memory;

/**
 * Tells what was saved in a melee from what was saved in a duel, so that neither spoils the other.
 * The first is one byte that marks it, and then a saved gun. The second is the saved gun alone.
 */
final class MeleeFile {
  /** No saved gun starts so. */
  private static final int MARK = 0x93;

  private static final int DUEL_MARK = 0x92;

  private MeleeFile() {}

  static int save(PatternGun gun, boolean melee, OutputStream out, int mostBytes)
      throws IOException {
    if (!melee) {
      return gun.save(out, mostBytes);
    }
    Require.between("mostBytes", mostBytes, Memory.LEAST_BYTES + 1, Integer.MAX_VALUE);
    out.write(MARK);
    return 1 + gun.save(out, mostBytes - 1);
  }

  static void load(PatternGun gun, boolean melee, InputStream in) throws IOException {
    int first = in.read();
    if (first == (melee ? DUEL_MARK : MARK)) {
      throw new IOException(
          melee
              ? "the saved gun is of a duel, and this is a melee"
              : "the saved gun is of a melee, and this is a duel");
    }
    PushbackInputStream rest = new PushbackInputStream(in);
    if (first >= 0 && first != MARK) {
      rest.unread(first);
    }
    gun.load(rest);
  }
}
