package my;

import static robocode.util.Utils.normalRelativeAngle;

import reprise.gun.PatternGun;
import robocode.*;

public class Sniper extends AdvancedRobot {
  static final PatternGun gun = PatternGun.builder().build();

  public void run() {
    PatternGun.warmUp();
    gun.newRound(getBattleFieldWidth(), getBattleFieldHeight());
    setAdjustGunForRobotTurn(true);
    setAdjustRadarForGunTurn(true);
    while (true) turnRadarRightRadians(Double.POSITIVE_INFINITY);
  }

  public void onScannedRobot(ScannedRobotEvent e) {
    double bearing = getHeadingRadians() + e.getBearingRadians();
    double x = getX() + e.getDistance() * Math.sin(bearing);
    double y = getY() + e.getDistance() * Math.cos(bearing);
    gun.scan(
        getTime(), getX(), getY(), x, y, e.getHeadingRadians(), e.getVelocity(), e.getEnergy());
    if (getGunHeat() == 0 && getGunTurnRemaining() == 0 && setFireBullet(2) != null) gun.fired(2);
    double nextX = getX() + getVelocity() * Math.sin(getHeadingRadians());
    double nextY = getY() + getVelocity() * Math.cos(getHeadingRadians());
    gun.gunHeat(getGunHeat(), getGunCoolingRate());
    double heading = gun.aim(nextX, nextY, 2).heading();
    setTurnGunRightRadians(normalRelativeAngle(heading - getGunHeadingRadians()));
    setTurnRadarRightRadians(2 * normalRelativeAngle(bearing - getRadarHeadingRadians()));
    setTurnRightRadians(normalRelativeAngle(e.getBearingRadians() + Math.PI / 2));
    if (getDistanceRemaining() == 0) setAhead(Math.random() * 600 - 300);
  }

  public void onSkippedTurn(SkippedTurnEvent e) {
    gun.turnSkipped();
  }
}
