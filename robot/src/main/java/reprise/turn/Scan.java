package reprise.turn;

import java.util.Objects;
import reprise.internal.Require;

/** Another robot, as the radar saw it in one tick. Immutable. */
public final class Scan {
  private final String name;
  private final double x;
  private final double y;
  private final double headingRadians;
  private final double velocity;
  private final double energy;

  /** Makes a scan. A number that is not finite is refused by its name. */
  public Scan(
      String name, double x, double y, double headingRadians, double velocity, double energy) {
    Require.coordinate("x", x);
    Require.coordinate("y", y);
    Require.finite("headingRadians", headingRadians);
    Require.finite("velocity", velocity);
    Require.finite("energy", energy);
    this.name = Objects.requireNonNull(name, "name");
    this.x = x;
    this.y = y;
    this.headingRadians = headingRadians;
    this.velocity = velocity;
    this.energy = energy;
  }

  /** Returns the robot's name. On Tank Royale that is its id. */
  public String name() {
    return name;
  }

  /** Returns the x of its centre. */
  public double x() {
    return x;
  }

  /** Returns the y of its centre. */
  public double y() {
    return y;
  }

  /** Returns its heading. */
  public double headingRadians() {
    return headingRadians;
  }

  /** Returns its velocity, which is negative when it backs. */
  public double velocity() {
    return velocity;
  }

  /** Returns its energy. */
  public double energy() {
    return energy;
  }
}
