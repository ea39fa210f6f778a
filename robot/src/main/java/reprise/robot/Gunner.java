package reprise.robot;

import reprise.gun.Aim;
import reprise.gun.PatternGun;
import reprise.internal.physics.Angles;
import robocode.AdvancedRobot;

/**
 * Works a {@link PatternGun} from a robot. A bullet leaves before the gun turns, so each tick first
 * fires along the last tick's aim, and then aims for the next.
 */
public final class Gunner {
  /** The gun turns 20 degrees a tick. A lead of more than 40 is rare, and waits one more tick. */
  private static final int AIMING_TICKS = 2;

  private static final double ALIGNED_RADIANS = 1e-6;

  private final AdvancedRobot me;
  private final PatternGun gun;

  /** The power that the last tick aimed for, or 0 if it did not aim. */
  private double aimedPower;

  private double confidence;

  /** Starts a round. */
  public Gunner(AdvancedRobot me, PatternGun gun) {
    this.me = me;
    this.gun = gun;
    me.setAdjustGunForRobotTurn(true);
    PatternGun.warmUp();
    gun.newRound(me.getBattleFieldWidth(), me.getBattleFieldHeight());
  }

  /** Logs this tick's scan, if there is one, and fires if the gun is cool and on its aim. */
  public void logAndFire(Enemy enemy) {
    if (enemy.tick == me.getTime()) {
      gun.scan(
          enemy.tick,
          me.getX(),
          me.getY(),
          enemy.x,
          enemy.y,
          enemy.headingRadians,
          enemy.velocity,
          enemy.energy);
    }
    if (aimedPower > 0
        && me.getGunHeat() == 0
        && Math.abs(me.getGunTurnRemainingRadians()) < ALIGNED_RADIANS
        && me.setFireBullet(aimedPower) != null) {
      gun.fired(aimedPower);
    }
    aimedPower = 0;
  }

  /** Turns the gun for a shot from where we will be in the next tick. A power of 0 holds fire. */
  public void aim(Enemy enemy, double nextX, double nextY, double power) {
    long now = me.getTime();
    if (!enemy.isKnownAt(now)) {
      return;
    }
    double headingRadians = enemy.bearingRadiansFrom(nextX, nextY);
    if (power > 0 && me.getGunHeat() < (AIMING_TICKS + 0.5) * me.getGunCoolingRate()) {
      Aim aim = gun.aim(nextX, nextY, power, (int) (now - enemy.tick) + 1);
      headingRadians = aim.headingRadians();
      confidence = aim.confidence();
      aimedPower = power;
    }
    me.setTurnGunRightRadians(Angles.relative(headingRadians - me.getGunHeadingRadians()));
  }

  /** Returns the chance of a hit that the newest aim gave. */
  public double confidence() {
    return confidence;
  }
}
