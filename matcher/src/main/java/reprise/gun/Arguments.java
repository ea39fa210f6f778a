package reprise.gun;

import reprise.internal.Require;
import reprise.internal.physics.Classic;

/** The checks that every built-in {@link Gun} makes before it changes anything. */
final class Arguments {
  /** Far beyond Robocode's largest field, 5,000, and far below where a square overflows. */
  private static final double MAX_COORDINATE = 1e6;

  private static final int MAX_DELAY_TICKS = 100;

  private Arguments() {}

  static void field(double width, double height) {
    Require.between("fieldWidth", width, 2 * Classic.HALF_WIDTH, MAX_COORDINATE);
    Require.between("fieldHeight", height, 2 * Classic.HALF_WIDTH, MAX_COORDINATE);
  }

  static void scan(
      double myX,
      double myY,
      double enemyX,
      double enemyY,
      double heading,
      double velocity,
      double energy) {
    coordinate("myX", myX);
    coordinate("myY", myY);
    coordinate("enemyX", enemyX);
    coordinate("enemyY", enemyY);
    Require.finite("enemyHeading", heading);
    Require.finite("enemyVelocity", velocity);
    Require.finite("enemyEnergy", energy);
  }

  static void aim(double fromX, double fromY) {
    coordinate("fromX", fromX);
    coordinate("fromY", fromY);
  }

  /** Returns the delay to aim for. No guess reaches further than the longest. */
  static int delay(int ticks) {
    return Math.min(MAX_DELAY_TICKS, Require.between("delayTicks", ticks, 0, Integer.MAX_VALUE));
  }

  /** Returns the power that the engine would fire. */
  static double power(double power) {
    Require.finite("power", power);
    return Math.max(Classic.MIN_POWER, Math.min(Classic.MAX_POWER, power));
  }

  private static void coordinate(String name, double value) {
    Require.between(name, value, -MAX_COORDINATE, MAX_COORDINATE);
  }
}
