package reprise.classic;

import java.io.IOException;
import java.io.UncheckedIOException;
import reprise.turn.Orders;
import robocode.AdvancedRobot;
import robocode.Rules;
import robocode.TeamRobot;
import robocode.util.Utils;

/**
 * Hands each turn's orders to a robot. Where the robot's own code has replaced an order with a
 * longer one, such as {@code ahead(100)}, that part is left alone until the order is done.
 */
final class Controls {
  /** Further than the engine needs to brake, and near enough to stop if our turns are skipped. */
  private static final double FAR = 60;

  private final AdvancedRobot robot;
  private final Part wheels = new Part();
  private final Part body = new Part();
  private final Part gun = new Part();
  private final Part radar = new Part();
  private long lastTick;

  /** Something that the engine moves by counting down what remains of an order. */
  private static final class Part {
    /** Far more than the engine's own rounding of a heading. */
    private static final double ROUNDING = 1e-4;

    /** The last turn's order, or NaN if we gave none. */
    double order = Double.NaN;

    double headingRadians;

    /**
     * Whether this turn is the robot's. So is the one in which its order is done, since a call such
     * as {@code ahead(100)} returns only when it finds that nothing remains.
     */
    boolean overruled;

    private boolean unfinished;

    /** Takes what remains of the part's order, and how far it has moved since the last turn. */
    void watch(double remaining, double moved, boolean unsure) {
      boolean replaced = !unsure && Math.abs(order - moved - remaining) > ROUNDING;
      overruled = unfinished || replaced;
      unfinished = overruled && remaining != 0;
    }

    void watchTurn(double remainingRadians, double newHeadingRadians, boolean skipped) {
      watch(
          remainingRadians, Utils.normalRelativeAngle(newHeadingRadians - headingRadians), skipped);
      headingRadians = newHeadingRadians;
    }

    /** Notes an order if there is one to give, and returns whether to give it. */
    boolean takes(boolean ordered, double amount) {
      order = ordered && !overruled ? amount : Double.NaN;
      return ordered && !overruled;
    }
  }

  Controls(AdvancedRobot robot) {
    this.robot = robot;
  }

  /** The distance for which the engine's {@code getNewVelocity} aims at a velocity. */
  static double distanceFor(double velocity) {
    double speed = Math.abs(velocity);
    double brakingTicks = Math.max(1, Math.ceil(speed / Rules.DECELERATION));
    double distance = brakingTicks * (speed - Rules.DECELERATION * (brakingTicks - 1) / 2);
    return Math.copySign(speed >= Rules.MAX_VELOCITY ? FAR : distance, velocity);
  }

  void obey(Orders orders) {
    boolean skipped = robot.getTime() != lastTick + 1;
    lastTick = robot.getTime();
    // The engine itself ends a drive that it stops, as at a wall.
    boolean stopped = robot.getDistanceRemaining() == 0 && Utils.isNear(robot.getVelocity(), 0);
    wheels.watch(robot.getDistanceRemaining(), robot.getVelocity(), skipped || stopped);
    body.watchTurn(robot.getTurnRemainingRadians(), robot.getHeadingRadians(), skipped);
    gun.watchTurn(robot.getGunTurnRemainingRadians(), robot.getGunHeadingRadians(), skipped);
    radar.watchTurn(robot.getRadarTurnRemainingRadians(), robot.getRadarHeadingRadians(), skipped);
    if (orders.firepower() > 0) {
      robot.setFire(orders.firepower());
    }
    // A drive lasts one turn, so the turn after the last one stops the robot.
    boolean drove = !Double.isNaN(wheels.order);
    double distance = orders.drives() ? distanceFor(orders.velocity()) : 0;
    if (wheels.takes(orders.drives(), distance) || (drove && !wheels.overruled)) {
      robot.setAhead(distance);
    }
    if (body.takes(orders.drives(), orders.turnRadians()) || (drove && !body.overruled)) {
      robot.setTurnRightRadians(orders.turnRadians());
    }
    if (gun.takes(orders.turnsGun(), orders.gunTurnRadians())) {
      robot.setAdjustGunForRobotTurn(true);
      robot.setTurnGunRightRadians(orders.gunTurnRadians());
    }
    if (radar.takes(orders.turnsRadar(), orders.radarTurnRadians())) {
      robot.setAdjustRadarForGunTurn(true);
      robot.setAdjustRadarForRobotTurn(true);
      robot.setTurnRadarRightRadians(orders.radarTurnRadians());
    }
    broadcast(orders.message());
  }

  private void broadcast(byte[] message) {
    if (message.length > 0 && robot instanceof TeamRobot) {
      try {
        ((TeamRobot) robot).broadcastMessage(message);
      } catch (IOException tooLarge) {
        throw new UncheckedIOException(tooLarge);
      }
    }
  }
}
