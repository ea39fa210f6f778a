package reprise.sparring;

import robocode.AdvancedRobot;
import robocode.util.Utils;

/** A target that follows a script, whatever its enemy does. It never fires. */
public abstract class Scripted extends AdvancedRobot {
  Scripted() {}

  /** Turns to a heading, in degrees. */
  final void face(double headingDegrees) {
    turnRight(Utils.normalRelativeAngleDegrees(headingDegrees - getHeading()));
  }

  /** Drives to a point, and stops there. */
  final void goTo(double x, double y) {
    face(Math.toDegrees(Math.atan2(x - getX(), y - getY())));
    ahead(Math.hypot(x - getX(), y - getY()));
  }

  /** Drives to a point that is given from the middle of the field. */
  final void goToMiddle(double east, double north) {
    goTo(getBattleFieldWidth() / 2 + east, getBattleFieldHeight() / 2 + north);
  }
}
