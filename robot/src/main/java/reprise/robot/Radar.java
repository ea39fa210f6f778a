package reprise.robot;

import reprise.internal.physics.Angles;
import robocode.AdvancedRobot;

/** Keeps the radar on the enemy by sweeping just past it each tick, and spins until it is found. */
public final class Radar {
  /** Wide enough for one tick of both robots' movement at any distance: 17 degrees. */
  private static final double OVERSHOOT_RADIANS = 0.3;

  private final AdvancedRobot me;

  /** Frees the radar from the gun. */
  public Radar(AdvancedRobot me) {
    this.me = me;
    me.setAdjustRadarForGunTurn(true);
  }

  /** Gives this tick's order. */
  public void lock(Enemy enemy) {
    if (enemy.tick != me.getTime()) {
      me.setTurnRadarRightRadians(Math.copySign(Math.PI, me.getRadarTurnRemainingRadians()));
      return;
    }
    double turn =
        Angles.relative(
            enemy.bearingRadiansFrom(me.getX(), me.getY()) - me.getRadarHeadingRadians());
    me.setTurnRadarRightRadians(turn + Math.copySign(OVERSHOOT_RADIANS, turn));
  }
}
