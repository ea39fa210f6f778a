package my;

import java.io.*;
import robocode.*;

/** A Sniper that remembers each enemy from one battle to the next. */
public class Veteran extends Sniper {
  static File file;

  public void onScannedRobot(ScannedRobotEvent e) {
    if (file == null) {
      file = getDataFile(e.getName() + ".gun");
      try {
        if (file.length() > 0) load();
      } catch (IOException refusal) {
        out.println("Starting afresh: " + refusal.getMessage());
      }
    }
    super.onScannedRobot(e);
  }

  public void onBattleEnded(BattleEndedEvent e) {
    try {
      if (file != null) save();
    } catch (IOException failure) {
      out.println("Not saved: " + failure.getMessage());
    }
  }

  void load() throws IOException {
    InputStream in = new FileInputStream(file);
    try {
      gun.load(in);
      out.println("Loaded " + file.length() + " bytes");
    } finally {
      in.close();
    }
  }

  void save() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    gun.save(bytes, 500);
    OutputStream to = new RobocodeFileOutputStream(file);
    try {
      bytes.writeTo(to);
    } finally {
      to.close();
    }
  }
}
