package my;

import static robocode.util.Utils.normalRelativeAngle;

import reprise.gun.Aim;
import reprise.gun.MeleeGun;
import reprise.gun.PatternGun;
import robocode.*;

/** A melee robot. It is a TeamRobot only so that {@link Wingman} can build on it. */
public class Brawler extends TeamRobot {
  static final MeleeGun gun = MeleeGun.builder().build();

  public void run() {
    PatternGun.warmUp();
    gun.newRound(getBattleFieldWidth(), getBattleFieldHeight(), getOthers(), getTeammates());
    setAdjustGunForRobotTurn(true);
    setAdjustRadarForGunTurn(true);
    boolean aimed = false;
    while (true) {
      boolean ready = aimed && getGunHeat() == 0 && getGunTurnRemaining() == 0;
      if (ready && setFireBullet(2) != null) gun.fired(2, getGunHeadingRadians());
      double nextX = getX() + getVelocity() * Math.sin(getHeadingRadians());
      double nextY = getY() + getVelocity() * Math.cos(getHeadingRadians());
      gun.gunHeat(getGunHeat(), getGunCoolingRate());
      Aim aim = gun.aim(getTime(), nextX, nextY, getGunHeadingRadians(), 2);
      aimed = aim.confidence() > 0;
      setTurnGunRightRadians(normalRelativeAngle(aim.heading() - getGunHeadingRadians()));
      if (getRadarTurnRemaining() == 0) setTurnRadarRightRadians(Double.POSITIVE_INFINITY);
      if (getDistanceRemaining() == 0) {
        setTurnRightRadians(Math.random() - 0.5);
        setAhead(Math.random() * 600 - 300);
      }
      execute();
    }
  }

  public void onScannedRobot(ScannedRobotEvent e) {
    if (e.isSentryRobot()) return;
    double bearing = getHeadingRadians() + e.getBearingRadians();
    double x = getX() + e.getDistance() * Math.sin(bearing);
    double y = getY() + e.getDistance() * Math.cos(bearing);
    see(e.getName(), e.getTime(), x, y, e.getHeadingRadians(), e.getVelocity(), e.getEnergy());
    if (getOthers() == 1 && !isTeammate(e.getName())) {
      setTurnRadarRightRadians(2 * normalRelativeAngle(bearing - getRadarHeadingRadians()));
    }
  }

  void see(
      String name, long tick, double x, double y, double heading, double speed, double energy) {
    gun.scan(name, tick, getX(), getY(), x, y, heading, speed, energy);
  }

  public void onRobotDeath(RobotDeathEvent e) {
    gun.died(e.getName());
  }

  public void onSkippedTurn(SkippedTurnEvent e) {
    gun.turnSkipped();
  }
}
