package reprise.turn;

import java.util.Objects;
import reprise.internal.Require;

/**
 * What the robot is to do in one tick. A part with no order is left to the robot's own code. The
 * game cuts each order to what its rules allow. A number that is not finite is refused by its name.
 */
public final class Orders {
  private boolean drives;
  private double velocity;
  private double turnRadians;
  private boolean turnsGun;
  private double gunTurnRadians;
  private boolean turnsRadar;
  private double radarTurnRadians;
  private double firepower;
  private double advisedPower;
  private byte[] message = {};

  /** Starts with no order. */
  public Orders() {}

  /** Asks for a velocity, which is negative to back, and turns the body to the right. */
  public void drive(double velocity, double turnRadians) {
    Require.finite("velocity", velocity);
    Require.finite("turnRadians", turnRadians);
    drives = true;
    this.velocity = velocity;
    this.turnRadians = turnRadians;
  }

  /** Turns the gun to the right, whatever the body does. */
  public void turnGun(double gunTurnRadians) {
    Require.finite("gunTurnRadians", gunTurnRadians);
    turnsGun = true;
    this.gunTurnRadians = gunTurnRadians;
  }

  /** Turns the radar to the right, whatever the body and the gun do. */
  public void turnRadar(double radarTurnRadians) {
    Require.finite("radarTurnRadians", radarTurnRadians);
    turnsRadar = true;
    this.radarTurnRadians = radarTurnRadians;
  }

  /** Fires a bullet. It leaves before the gun turns. */
  public void fire(double firepower) {
    Require.finite("firepower", firepower);
    this.firepower = firepower;
  }

  /** Names the best power for the next shot. It is no order to fire. */
  public void advisePower(double advisedPower) {
    Require.finite("advisedPower", advisedPower);
    this.advisedPower = advisedPower;
  }

  /**
   * Sets the one message of this tick. On classic Robocode, the teammates get it in their next
   * turns as a {@link Message}. Tank Royale's adapter sends none.
   */
  public void broadcast(byte[] message) {
    this.message = Objects.requireNonNull(message, "message").clone();
  }

  /** Returns whether there is an order for the body. */
  public boolean drives() {
    return drives;
  }

  /** Returns the velocity that is asked for. */
  public double velocity() {
    return velocity;
  }

  /** Returns the body's turn. */
  public double turnRadians() {
    return turnRadians;
  }

  /** Returns whether there is an order for the gun. */
  public boolean turnsGun() {
    return turnsGun;
  }

  /** Returns the gun's turn. */
  public double gunTurnRadians() {
    return gunTurnRadians;
  }

  /** Returns whether there is an order for the radar. */
  public boolean turnsRadar() {
    return turnsRadar;
  }

  /** Returns the radar's turn. */
  public double radarTurnRadians() {
    return radarTurnRadians;
  }

  /** Returns the power to fire in this tick, or 0. */
  public double firepower() {
    return firepower;
  }

  /**
   * Returns the best power for the next shot, or 0 to hold fire. A gun that you work yourself can
   * use it.
   */
  public double advisedPower() {
    return advisedPower;
  }

  /** Returns a copy of the bytes to send to all teammates. With nothing to send, it is empty. */
  public byte[] message() {
    return message.clone();
  }

  @Override
  public String toString() {
    return "Orders["
        + (drives ? "velocity=" + velocity + ", turn=" + turnRadians + ", " : "")
        + (turnsGun ? "gun=" + gunTurnRadians + ", " : "")
        + (turnsRadar ? "radar=" + radarTurnRadians + ", " : "")
        + "fire="
        + firepower
        + "]";
  }
}
