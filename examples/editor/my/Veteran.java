package my;

import java.io.*;
import reprise.gun.GunFiles;
import robocode.*;

/** A Sniper that remembers each enemy from one battle to the next. */
public class Veteran extends Sniper implements GunFiles.Owner {
  static final GunFiles files = new GunFiles(gun);

  public void onScannedRobot(ScannedRobotEvent e) {
    if (e.isSentryRobot()) return;
    try {
      int bytes = files.load(this, e.getName());
      if (bytes > 0) out.println("Loaded " + bytes + " bytes");
    } catch (IOException refusal) {
      out.println("Starting afresh: " + refusal.getMessage());
    }
    super.onScannedRobot(e);
  }

  public void onBattleEnded(BattleEndedEvent e) {
    try {
      files.save(this);
    } catch (IOException failure) {
      out.println("Not saved: " + failure.getMessage());
    }
  }

  public OutputStream openDataFile(File file) throws IOException {
    return new RobocodeFileOutputStream(file);
  }
}
