package reprise.robot.steer;

import robocode.AdvancedRobot;

/** Passes an {@link Order} to the engine, so that the robot moves as the library predicts. */
public final class Wheels {
  /** Further than the engine needs to brake, and near enough to stop if our turns are skipped. */
  private static final double FAR = 60;

  private Wheels() {}

  /** Gives the order for this tick. */
  public static void drive(AdvancedRobot robot, Order order) {
    robot.setTurnRightRadians(order.turnRadians);
    robot.setMaxVelocity(Math.abs(order.velocity));
    robot.setAhead(Math.copySign(FAR, order.velocity));
  }
}
