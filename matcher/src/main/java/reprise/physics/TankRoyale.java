package reprise.physics;

/**
 * Where Tank Royale's rules differ from the classic ones, from its server's {@code rules} package
 * at version 1.1.0. The limits of speed, turn and power and a bullet's speed are the same, and a
 * bot's radius is half a classic robot's width.
 */
final class TankRoyale {
  private TankRoyale() {}

  /** Returns a bot's speed a tick after it asks for a target speed. */
  static double nextSpeed(double speed, double target) {
    if (speed < 0) {
      return -nextSpeed(-speed, -target);
    }
    if (speed == 0) {
      return Math.max(-Physics.ACCELERATION, Math.min(Physics.ACCELERATION, target));
    }
    return target > 0 ? driven(speed, target) : target == 0 ? 0 : reversed(speed);
  }

  /** Returns the speed nearest to {@code wanted} that any target speed gives a tick later. */
  static double nearestSpeed(double speed, double wanted) {
    if (speed < 0) {
      return -nearestSpeed(-speed, -wanted);
    }
    if (speed == 0) {
      return nextSpeed(0, wanted);
    }
    return nearer(wanted, nearer(wanted, driven(speed, Math.max(0, wanted)), 0), reversed(speed));
  }

  /** Towards a target in the direction of travel. */
  private static double driven(double speed, double target) {
    double highest = Math.min(Physics.MAX_SPEED, speed + Physics.ACCELERATION);
    return Math.min(highest, Math.max(speed - Physics.DECELERATION, target));
  }

  /** Any target in the other direction gives this, however small it is: 3 from 8. */
  private static double reversed(double speed) {
    return (speed / Physics.DECELERATION - 1) * Physics.ACCELERATION;
  }

  private static double nearer(double wanted, double first, double second) {
    return Math.abs(second - wanted) < Math.abs(first - wanted) ? second : first;
  }
}
