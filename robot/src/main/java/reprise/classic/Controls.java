package reprise.classic;

import reprise.turn.Orders;
import robocode.AdvancedRobot;
import robocode.Rules;

/** Hands each turn's orders to a robot. */
final class Controls {
  /** Further than the engine needs to brake, and near enough to stop if our turns are skipped. */
  private static final double FAR = 60;

  private final AdvancedRobot robot;
  private boolean drove;

  Controls(AdvancedRobot robot) {
    this.robot = robot;
  }

  void obey(Orders orders) {
    if (orders.firepower() > 0) {
      robot.setFire(orders.firepower());
    }
    if (orders.drives()) {
      robot.setTurnRightRadians(orders.turnRadians());
      robot.setMaxVelocity(Math.abs(orders.velocity()));
      robot.setAhead(Math.copySign(FAR, orders.velocity()));
    } else if (drove) {
      robot.setTurnRightRadians(0);
      robot.setMaxVelocity(Rules.MAX_VELOCITY);
      robot.setAhead(0);
    }
    drove = orders.drives();
    if (orders.turnsGun()) {
      robot.setAdjustGunForRobotTurn(true);
      robot.setTurnGunRightRadians(orders.gunTurnRadians());
    }
    if (orders.turnsRadar()) {
      robot.setAdjustRadarForGunTurn(true);
      robot.setAdjustRadarForRobotTurn(true);
      robot.setTurnRadarRightRadians(orders.radarTurnRadians());
    }
  }
}
