package reprise.turn;

import java.util.Objects;
import reprise.internal.Require;

/** A bullet that has hit a robot or a bullet in one tick. Immutable. */
public final class BulletEvent {
  /** Whose bullet it was, and what it hit. Two bullets that collide make an event each. */
  public enum Kind {
    /** Another robot's bullet hit us. */
    THEIRS_HIT_US,

    /** Another robot's bullet hit one of ours. */
    THEIRS_HIT_BULLET,

    /** Our bullet hit a robot. */
    OURS_HIT_ROBOT,

    /** Our bullet hit another robot's. */
    OURS_HIT_BULLET
  }

  private final Kind kind;
  private final String name;
  private final double x;
  private final double y;
  private final double headingRadians;
  private final double power;

  /** Makes an event. A number that is not finite is refused by its name. */
  public BulletEvent(
      Kind kind, String name, double x, double y, double headingRadians, double power) {
    Require.coordinate("x", x);
    Require.coordinate("y", y);
    Require.finite("headingRadians", headingRadians);
    Require.finite("power", power);
    this.kind = Objects.requireNonNull(kind, "kind");
    this.name = Objects.requireNonNull(name, "name");
    this.x = x;
    this.y = y;
    this.headingRadians = headingRadians;
    this.power = power;
  }

  /** Returns what happened. */
  public Kind kind() {
    return kind;
  }

  /** Returns the other robot: the one that our bullet hit, or whose bullet it was. */
  public String name() {
    return name;
  }

  /** Returns the x at which the game reported the bullet. */
  public double x() {
    return x;
  }

  /** Returns the y at which the game reported the bullet. */
  public double y() {
    return y;
  }

  /** Returns the bullet's heading. */
  public double headingRadians() {
    return headingRadians;
  }

  /** Returns the bullet's power. */
  public double power() {
    return power;
  }
}
