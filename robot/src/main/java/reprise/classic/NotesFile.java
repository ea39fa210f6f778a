package reprise.classic;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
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

  private NotesFile() {}

  static void load(AdvancedRobot robot, Pilot pilot) throws IOException {
    File file = file(robot);
    if (file.length() > 0) {
      try (InputStream in = new BufferedInputStream(new FileInputStream(file))) {
        pilot.loadNotes(in);
      }
    }
  }

  /**
   * Opening a file empties it, and a write past the quota disables a robot. So it is sized first.
   */
  static void save(AdvancedRobot robot, Pilot pilot) throws IOException {
    File file = file(robot);
    long available = robot.getDataQuotaAvailable();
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
  private static File file(AdvancedRobot robot) {
    return new File(robot.getDataDirectory(), NAME);
  }
}
