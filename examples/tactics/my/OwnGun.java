package my;

import reprise.classic.Classic;
import reprise.gun.Gun;
import reprise.tactics.Pilot;

/** Reprise's radar, movement, shield and firepower, with a gun of your own. */
public class OwnGun extends robocode.AdvancedRobot {
  static final Pilot pilot = Pilot.builder().all().gun(new MeanVelocityGun()).build();

  public void run() {
    Classic.attach(this, pilot);
    while (true) execute();
  }

  /** Leads the enemy by its mean velocity of late. */
  static class MeanVelocityGun implements Gun {
    double x, y, east, north;

    public void newRound(double fieldWidth, double fieldHeight) {
      east = north = 0;
    }

    public void scan(
        long tick,
        double myX,
        double myY,
        double enemyX,
        double enemyY,
        double heading,
        double velocity,
        double energy) {
      x = enemyX;
      y = enemyY;
      east += 0.2 * (velocity * Math.sin(heading) - east);
      north += 0.2 * (velocity * Math.cos(heading) - north);
    }

    public double aimHeading(double fromX, double fromY, double power, int delayTicks) {
      double ticks = delayTicks + Math.hypot(x - fromX, y - fromY) / (20 - 3 * power);
      return Math.atan2(x + ticks * east - fromX, y + ticks * north - fromY);
    }
  }
}
