package my;

import java.util.*;
import reprise.match.*;
import reprise.physics.*;
import robocode.*;
import robocode.util.Utils;

/** Learns the guess factors at which it is hit, and circles the way that keeps clear of them. */
public class WaveSurfer extends AdvancedRobot {
  static final KnnGun gun = new KnnGun();
  static final KnnIndex hits =
      KnnIndex.builder().feature("lateral speed", 0, 8, 2).feature("room", 0, 1, 1).build();
  final Neighbours nearest = new Neighbours(10);
  final Queue<Shot> shots = new LinkedList<Shot>(); // In flight, oldest first.
  final Body me = new Body(), path = new Body(), stick = new Body();
  Shot last, beforeLast;
  double enemyX, enemyY, enemyEnergy, enemySpeed;
  int side = 1; // +1 circles the enemy clockwise.

  /** A shot that the enemy may be aiming in this tick. */
  class Shot {
    final Body target = new Body();
    final Wave wave = new Wave();
    final double lateral = me.lateralVelocity(enemyX, enemyY);
    final int side = lateral < 0 ? -1 : 1, tick = (int) getTime();
    final double[] features = {Math.abs(lateral), me.orbitRoomRadians(enemyX, enemyY, side)};
  }

  public void run() {
    gun.newRound(getBattleFieldWidth(), getBattleFieldHeight());
    me.setField(getBattleFieldWidth(), getBattleFieldHeight());
    setAdjustGunForRobotTurn(true);
    setAdjustRadarForGunTurn(true);
    while (true) turnRadarRightRadians(Double.POSITIVE_INFINITY);
  }

  public void onScannedRobot(ScannedRobotEvent e) {
    double drop = enemyEnergy - e.getEnergy();
    if (e.getVelocity() == 0 && enemySpeed > 2) drop = 0; // A crash, and no shot.
    enemySpeed = Math.abs(e.getVelocity());
    if (beforeLast != null && drop > 0.09 && drop < 3.01) {
      // It aimed two ticks ago, and fired a tick later from where I last saw it.
      beforeLast.wave.start(enemyX, enemyY, drop, 1, beforeLast.target);
      shots.add(beforeLast);
    }
    double bearing = getHeadingRadians() + e.getBearingRadians();
    enemyX = getX() + e.getDistance() * Math.sin(bearing);
    enemyY = getY() + e.getDistance() * Math.cos(bearing);
    enemyEnergy = e.getEnergy();
    me.place(getX(), getY(), getHeadingRadians(), getVelocity());
    beforeLast = last;
    last = new Shot();
    last.target.copyFrom(me);
    Shot shot = shots.peek();
    if (shot != null && shot.wave.sweep(me, last.tick - shot.tick - 1)) shots.remove();
    if (danger(-side) < danger(side)) side = -side;
    double turn = orbit(me, side); // This puts me a tick ahead, where the next bullet starts.
    setTurnRightRadians(Math.tan(turn));
    setAhead(Math.copySign(100, Math.cos(turn)));
    double facing = e.getHeadingRadians();
    gun.scan(getTime(), getX(), getY(), enemyX, enemyY, facing, e.getVelocity(), enemyEnergy);
    if (getGunTurnRemaining() == 0) setFire(2);
    double heading = gun.aimHeading(me.x(), me.y(), 2, 1);
    setTurnGunRightRadians(Utils.normalRelativeAngle(heading - getGunHeadingRadians()));
    setTurnRadarRightRadians(2 * Utils.normalRelativeAngle(bearing - getRadarHeadingRadians()));
  }

  public void onBulletHit(BulletHitEvent e) {
    enemyEnergy -= Physics.bulletDamage(e.getBullet().getPower());
  }

  public void onHitByBullet(HitByBulletEvent e) {
    enemyEnergy += 3 * e.getPower();
    if (shots.isEmpty()) return;
    Shot shot = shots.remove();
    double offset = shot.wave.offsetRadians(e.getHeadingRadians());
    hits.add(shot.features, shot.side * offset / shot.wave.maxEscapeRadians());
  }

  /** Predicts circling one way past each wave. The first counts most, and so does being near. */
  double danger(int side) {
    double danger = 0, urgency = 1;
    for (Shot shot : shots) {
      path.copyFrom(me);
      shot.wave.clearHits();
      for (int t = last.tick; !shot.wave.sweep(path, t - shot.tick); t++) orbit(path, side);
      if (!shot.wave.hasHits()) continue;
      double factor = shot.wave.guessFactor(shot.side);
      double risk = 1 / (0.02 + factor * factor); // Any gun may fire head-on.
      hits.find(shot.features, nearest);
      for (int i = 0; i < nearest.size(); i++)
        risk += 1 / (0.02 + Math.pow(factor - nearest.value(i), 2)) / (0.1 + nearest.distance(i));
      danger += risk * (urgency /= 2) / Math.pow(path.distanceTo(enemyX, enemyY), 3);
    }
    return danger;
  }

  /** Steps a body around the enemy and along the walls. Returns the turn that it wanted. */
  double orbit(Body body, int side) {
    double heading = Math.atan2(body.x() - enemyX, body.y() - enemyY);
    heading += side * Math.min(1.3, body.distanceTo(enemyX, enemyY) / 200); // Back off if near.
    stick.copyFrom(body);
    do stick.place(body.x(), body.y(), heading += side * 0.1, 0);
    while (stick.roomAhead(1) < 160);
    double turn = heading - body.headingRadians();
    body.step(Math.copySign(8, Math.cos(turn)), Math.tan(turn)); // Backwards, if that turns less.
    return turn;
  }
}
