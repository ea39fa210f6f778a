package reprise.classic;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.OutputStream;
import reprise.tactics.Pilot;
import robocode.AdvancedRobot;
import robocode.RobocodeFileOutputStream;

/** Keeps a pilot's notes in a robot's data directory. */
final class NotesFile {
  /** The name has the format's version, so no release overwrites the file of a later one. */
  private static final String NAME = "pilot-1.notes";

  /** Room for all of RoboRumble, and less than half of the usual quota. */
  private static final int MOST_BYTES = 80_000;

  /** Room for one note. */
  private static final int LEAST_BYTES = 200;

  /** A file that could not be read may be sound, and so is kept. */
  private boolean read;

  void load(AdvancedRobot robot, Pilot pilot) throws IOException {
    File file = file(robot);
    byte[] notes = new byte[(int) Math.min(MOST_BYTES, file.length())];
    if (notes.length > 0) {
      try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
        in.readFully(notes);
      }
    }
    read = true;
    try {
      if (notes.length > 0) {
        pilot.loadNotes(new ByteArrayInputStream(notes));
      }
    } catch (IOException damaged) {
      throw new IOException(damaged.getMessage() + ", so the file will be replaced", damaged);
    }
  }

  /**
   * Opening a file empties it, and a write past the quota disables a robot. So it is sized first.
   */
  void save(AdvancedRobot robot, Pilot pilot) throws IOException {
    File file = file(robot);
    long available = robot.getDataQuotaAvailable();
    if (!read) {
      throw new IOException("the file was not read in the first round, so it stays as it is");
    }
    if (available < 0 || available + file.length() < LEAST_BYTES) {
      throw new IOException("the data quota is full");
    }
    ByteArrayOutputStream notes = new ByteArrayOutputStream();
    pilot.saveNotes(notes, (int) Math.min(MOST_BYTES, available + file.length()));
    try (OutputStream out = new RobocodeFileOutputStream(file)) {
      notes.writeTo(out);
    }
  }

  /** The engine's {@code getDataFile} would create it, and look in the robot's jar too. */
  private static File file(AdvancedRobot robot) throws IOException {
    File directory = robot.getDataDirectory();
    if (directory == null) {
      throw new IOException("the robot has no data directory: it must be in a package");
    }
    return new File(directory, NAME);
  }
}
