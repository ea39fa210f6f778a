package reprise.internal.store;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import reprise.internal.Require;

/**
 * What every version puts around its body: 2 bytes that mark a saved gun, 1 for the version and 3
 * for the body's length, and after the body a CRC-32 of all that. High bytes come first. What was
 * saved in a melee has one more byte in front, so that neither kind of battle loads the other's.
 */
public final class Envelope {
  private static final int HEAD_BYTES = 6;

  static final int BYTES = HEAD_BYTES + Integer.BYTES;
  static final int MAX_BODY_BYTES = 1_000_000;

  /** No saved gun is longer, with a melee's mark. */
  public static final int MAX_FILE_BYTES = 1 + BYTES + MAX_BODY_BYTES;

  /** No text starts so, and whatever takes the file for text changes the first byte. */
  private static final short MARK = (short) 0x9247;

  /** The first two bytes of a melee's file: its own, and the first of the mark. */
  private static final short MELEE_START = (short) 0x9392;

  private static final int VERSION = 1;
  private static final int LENGTH_BITS = 24;

  private Envelope() {}

  /** Refuses a file that is of use elsewhere: to a newer release, or in another kind of battle. */
  public static final class SoundButForeign extends IOException {
    private static final long serialVersionUID = 1;

    private SoundButForeign(String message) {
      super(message);
    }
  }

  /** Reads one saved gun and no further, and returns it whole once it is checked. */
  public static byte[] read(InputStream in) throws IOException {
    return seal(open(in));
  }

  /** Starts a melee's file of at most so many bytes, and returns how many that took. */
  public static int writeMeleeMark(OutputStream out, int mostBytes) throws IOException {
    Require.between("mostBytes", mostBytes, BYTES + 1, Integer.MAX_VALUE);
    out.write(MELEE_START >> Byte.SIZE);
    return 1;
  }

  /** Returns the saved gun within a melee's file. */
  public static InputStream afterMeleeMark(InputStream in) throws IOException {
    byte[] start = start(in, MELEE_START);
    PushbackInputStream rest = new PushbackInputStream(in);
    rest.unread(start[1]);
    return rest;
  }

  static byte[] seal(byte[] body) {
    ByteBuffer file = ByteBuffer.allocate(BYTES + body.length);
    file.putShort(MARK).putInt(VERSION << LENGTH_BITS | body.length).put(body);
    return file.putInt(checksum(file.array())).array();
  }

  /** Reads one saved gun and no further, and returns its body. */
  static byte[] open(InputStream in) throws IOException {
    byte[] head = extend(start(in, MARK), HEAD_BYTES, in);
    int versionAndLength = ByteBuffer.wrap(head).getInt(Short.BYTES);
    int length = versionAndLength & ((1 << LENGTH_BITS) - 1);
    if (length > MAX_BODY_BYTES) {
      throw new IOException("the saved gun is damaged: none is " + length + " bytes long");
    }
    byte[] file = extend(head, BYTES + length, in);
    if (ByteBuffer.wrap(file).getInt(HEAD_BYTES + length) != checksum(file)) {
      throw new IOException("the saved gun is damaged: its checksum is wrong");
    }
    int version = versionAndLength >>> LENGTH_BITS;
    if (version != VERSION) {
      throw new SoundButForeign(
          "the saved gun is of the newer version " + version + ": this library reads " + VERSION);
    }
    return Arrays.copyOfRange(file, HEAD_BYTES, HEAD_BYTES + length);
  }

  /** Reads the two bytes that say what kind of file this is, and refuses any other kind. */
  private static byte[] start(InputStream in, short wanted) throws IOException {
    int first = in.read();
    if (first < 0) {
      throw new EOFException("the saved gun is empty");
    }
    byte[] start = extend(new byte[] {(byte) first}, Short.BYTES, in);
    short found = ByteBuffer.wrap(start).getShort();
    if (found == wanted) {
      return start;
    }
    if (found == MARK) {
      throw new SoundButForeign("the saved gun is of a duel, and this is a melee");
    }
    if (found == MELEE_START) {
      throw new SoundButForeign("the saved gun is of a melee, and this is a duel");
    }
    throw new IOException("this is not a saved gun");
  }

  private static byte[] extend(byte[] start, int length, InputStream in) throws IOException {
    byte[] bytes = Arrays.copyOf(start, length);
    try {
      new DataInputStream(in).readFully(bytes, start.length, length - start.length);
    } catch (EOFException e) {
      throw new IOException("the saved gun is cut short: it ends before byte " + length, e);
    }
    return bytes;
  }

  private static int checksum(byte[] file) {
    CRC32 crc = new CRC32();
    crc.update(file, 0, file.length - Integer.BYTES);
    return (int) crc.getValue();
  }
}
