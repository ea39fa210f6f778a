package reprise.tactics.internal.notes;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UTFDataFormatException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A note on each enemy of earlier duels, the one fought longest ago first.
 *
 * <p>Version 1 of the file is, as {@link DataOutputStream} writes them: 3 bytes that mark it, 1 for
 * the version, 2 for the count, then each enemy's name and its {@link Note}, and a CRC-32 of all.
 */
public final class Notes {
  /** The length of a file with no note. */
  public static final int LEAST_BYTES = 10;

  private static final int MARK = 0x924e54;
  private static final int VERSION = 1;

  /** More than RoboRumble has robots. */
  private static final int MOST = 2000;

  /** With hidden names, every enemy is called "#1". */
  private static final String HIDDEN = "#";

  private final Map<String, Note> byEnemy = new LinkedHashMap<>();

  /** Starts with none. */
  public Notes() {}

  /** Reads one file and no further. */
  public static Notes read(InputStream file) throws IOException {
    CRC32 crc = new CRC32();
    DataInputStream in = new DataInputStream(new CheckedInputStream(file, crc));
    Notes notes = new Notes();
    try {
      int head = in.readInt();
      if (head >>> Byte.SIZE != MARK) {
        throw new IOException("these are not a pilot's notes");
      }
      if ((head & 0xff) != VERSION) {
        throw new IOException(
            "the notes are of version " + (head & 0xff) + ": this library reads " + VERSION);
      }
      for (int left = in.readUnsignedShort(); left > 0; left--) {
        notes.byEnemy.put(in.readUTF(), Note.read(in));
      }
      int checksum = (int) crc.getValue();
      if (in.readInt() != checksum) {
        throw new IOException("the notes are damaged: their checksum is wrong");
      }
    } catch (EOFException e) {
      throw new IOException("the notes are cut short", e);
    } catch (UTFDataFormatException e) {
      throw new IOException("the notes are damaged: a name cannot be read", e);
    }
    return notes;
  }

  /** Returns the note on an enemy, if there is one. */
  public @Nullable Note of(String enemy) {
    return byEnemy.get(robotOf(enemy));
  }

  /** Returns a copy whose newest note is this one, unless the enemy's name is hidden. */
  public Notes with(String enemy, Note note) {
    if (enemy.startsWith(HIDDEN)) {
      return this;
    }
    Notes copy = new Notes();
    copy.byEnemy.putAll(byEnemy);
    copy.byEnemy.remove(robotOf(enemy));
    copy.byEnemy.put(robotOf(enemy), note);
    return copy;
  }

  /** Writes the newest notes that fit, and returns the bytes written. */
  public int write(OutputStream file, int mostBytes) throws IOException {
    List<byte[]> entries = new ArrayList<>();
    int bytes = LEAST_BYTES;
    for (Map.Entry<String, Note> each : byEnemy.entrySet()) {
      ByteArrayOutputStream entry = new ByteArrayOutputStream();
      DataOutputStream out = new DataOutputStream(entry);
      out.writeUTF(each.getKey());
      each.getValue().write(out);
      entries.add(entry.toByteArray());
      bytes += entry.size();
    }
    int first = 0;
    while (bytes > mostBytes || entries.size() - first > MOST) {
      bytes -= entries.get(first++).length;
    }
    CRC32 crc = new CRC32();
    DataOutputStream out = new DataOutputStream(new CheckedOutputStream(file, crc));
    out.writeInt(MARK << Byte.SIZE | VERSION);
    out.writeShort(entries.size() - first);
    for (byte[] entry : entries.subList(first, entries.size())) {
      out.write(entry);
    }
    out.writeInt((int) crc.getValue());
    return bytes;
  }

  /** Drops the number of a copy, as in "(2)". A regular expression would take a turn to load. */
  private static String robotOf(String name) {
    int number = name.lastIndexOf(" (");
    return number > 0 && name.endsWith(")") ? name.substring(0, number) : name;
  }
}
