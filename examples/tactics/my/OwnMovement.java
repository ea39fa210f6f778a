package my;

import reprise.classic.Classic;
import reprise.tactics.Pilot;
import robocode.*;

/** Reprise's radar, gun and firepower. The movement is plain Robocode, with its own handlers. */
public class OwnMovement extends AdvancedRobot {
  static final Pilot pilot = Pilot.builder().radar().gun().firepower().build();
  int direction = 1;

  public void run() {
    Classic.attach(this, pilot);
    while (true) {
      ahead(direction * (40 + 200 * Math.random()));
      direction = -direction;
    }
  }

  public void onScannedRobot(ScannedRobotEvent e) {
    setTurnRight(robocode.util.Utils.normalRelativeAngleDegrees(e.getBearing() + 90));
  }
}
