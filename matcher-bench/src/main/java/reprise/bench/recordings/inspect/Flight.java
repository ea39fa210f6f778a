package reprise.bench.recordings.inspect;

import reprise.physics.Physics;

/**
 * One bullet from the gun to its end. Step s, from 0, takes it from s to s + 1 times its speed, and
 * meets the robots of {@code launch.frame() + s}.
 *
 * @param steps those in which it could hit a robot. If it did, that was in the last
 * @param lastFrame the one that shows its end
 * @param victim the robot that it hit, or -1
 */
record Flight(Launch launch, int steps, int lastFrame, Ending ending, int victim) {
  /**
   * A bullet's start.
   *
   * @param frame the one before it shows, in which its owner stood at x and y
   */
  record Launch(int owner, int frame, double x, double y, double headingRadians, double power) {
    /** A robot's last energy may make a bullet weaker than 0.1, which flies no faster for it. */
    static double speedOf(double power) {
      return Physics.bulletSpeed(Math.max(Physics.MIN_POWER, power));
    }

    double speed() {
      return speedOf(power);
    }

    Launch withPower(double other) {
      return new Launch(owner, frame, x, y, headingRadians, other);
    }

    double xAfter(double steps) {
      return x + steps * speed() * Math.sin(headingRadians);
    }

    double yAfter(double steps) {
      return y + steps * speed() * Math.cos(headingRadians);
    }
  }

  /** How a flight ended. */
  enum Ending {
    ROBOT,
    BULLET,
    WALL,
    /** The record breaks off, or the round ends. */
    UNFINISHED,
    /** Flown offline it meets the target, whose recorded energy does not show the damage. */
    HARMLESS
  }

  /** Whether it ended on a robot or a bullet. */
  boolean struck() {
    return ending == Ending.ROBOT || ending == Ending.BULLET;
  }

  boolean hit(int robot) {
    return ending == Ending.ROBOT && victim == robot;
  }
}
