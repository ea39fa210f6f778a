package reprise.tactics.internal.notes;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** What duels have shown of one enemy: how it aims at a robot that stands, and what pays. */
public final class Note {
  /** The battles in a row in which the shield was tried and failed. */
  public int failedTrials;

  /** The guess that foretold its shots, with that guess's offset. */
  public int guess;

  public float offset;

  /** The mean points of a round, ours and the enemy's: behind the shield, and in the open. */
  public float oursShielded;

  public float theirsShielded;
  public float oursInTheOpen;
  public float theirsInTheOpen;

  /** Starts blank. */
  public Note() {}

  static Note read(DataInput in) throws IOException {
    Note note = new Note();
    note.failedTrials = in.readUnsignedByte();
    note.guess = in.readUnsignedByte();
    note.offset = in.readFloat();
    note.oursShielded = in.readFloat();
    note.theirsShielded = in.readFloat();
    note.oursInTheOpen = in.readFloat();
    note.theirsInTheOpen = in.readFloat();
    return note;
  }

  void write(DataOutput out) throws IOException {
    out.writeByte(Math.min(Byte.MAX_VALUE, failedTrials));
    out.writeByte(guess);
    out.writeFloat(offset);
    out.writeFloat(oursShielded);
    out.writeFloat(theirsShielded);
    out.writeFloat(oursInTheOpen);
    out.writeFloat(theirsInTheOpen);
  }
}
