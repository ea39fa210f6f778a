package my;

import reprise.classic.Classic;
import reprise.tactics.Pilot;

/** Gives orders of its own for the parts that its pilot has, and prints what came of each. */
public class Headstrong extends robocode.AdvancedRobot {
  final Pilot pilot = Pilot.builder().all().build();

  @Override
  public void run() {
    Classic.attach(this, pilot);
    while (getTime() < 12) {
      execute();
    }
    // Each call returns only if the pilot lets it finish.
    double east = getBattleFieldWidth() / 2 - getX();
    double north = getBattleFieldHeight() / 2 - getY();
    turnRightRadians(Math.atan2(east, north) - getHeadingRadians() + 2 * Math.PI);
    double x = getX();
    double y = getY();
    ahead(70);
    out.println("drove " + (Math.hypot(getX() - x, getY() - y) > 30));
    turnGunRight(100);
    turnRadarRight(300);
    out.println("turned all");
    try {
      Classic.attach(this, pilot);
    } catch (IllegalStateException refusal) {
      out.println(refusal.getMessage());
    }
    while (true) {
      execute();
    }
  }
}
