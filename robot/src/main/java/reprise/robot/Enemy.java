package reprise.robot;

import robocode.AdvancedRobot;
import robocode.ScannedRobotEvent;

/** The newest scan of the one robot that we fight. Another is taken on once that one is lost. */
public final class Enemy {
  /** A radar that spins sees every robot within this many ticks. */
  private static final int LOST_TICKS = 9;

  long tick = -LOST_TICKS - 1;
  double x;
  double y;
  double headingRadians;
  double velocity;
  double energy;

  private String name = "";

  /** Takes a scan, unless it shows another robot than the one that we follow. */
  public void onScan(AdvancedRobot me, ScannedRobotEvent scan) {
    if (isKnownAt(scan.getTime()) && !scan.getName().equals(name)) {
      return;
    }
    double bearingRadians = me.getHeadingRadians() + scan.getBearingRadians();
    name = scan.getName();
    tick = scan.getTime();
    x = me.getX() + scan.getDistance() * Math.sin(bearingRadians);
    y = me.getY() + scan.getDistance() * Math.cos(bearingRadians);
    headingRadians = scan.getHeadingRadians();
    velocity = scan.getVelocity();
    energy = scan.getEnergy();
  }

  boolean isKnownAt(long now) {
    return now - tick <= LOST_TICKS;
  }

  double bearingRadiansFrom(double fromX, double fromY) {
    return Math.atan2(x - fromX, y - fromY);
  }

  double distanceFrom(double fromX, double fromY) {
    return Math.sqrt((x - fromX) * (x - fromX) + (y - fromY) * (y - fromY));
  }
}
