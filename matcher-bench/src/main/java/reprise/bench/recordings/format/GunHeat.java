package reprise.bench.recordings.format;

import reprise.gun.Platform;

/** Reads the shooter's shots off its gun heat, learning the battle's cooling rate as it goes. */
public final class GunHeat {
  public static final double FULL_POWER = 3;
  private static final double MIN_POWER = 0.1;
  private static final double STANDARD_COOLING_RATE = 0.1;

  /** Heat recorded to two decimals gives the power to within this. */
  private static final double POWER_ROUNDING = 0.026;

  private double coolingRate = STANDARD_COOLING_RATE;

  /** The power of the shot aimed from {@code row}, or 0 if there was none. */
  public double powerFired(Row row, Row next) {
    double heat = next.shooterGunHeat();
    if (heat > row.shooterGunHeat()) {
      // Firing adds 1 + power / 5, and a classic gun cools once in the same tick.
      double cooled = row.field().platform() == Platform.CLASSIC ? coolingRate : 0;
      double power = (heat + cooled - 1) * 5;
      return power >= FULL_POWER - POWER_ROUNDING ? FULL_POWER : Math.max(MIN_POWER, power);
    }
    if (heat > 0 && heat < row.shooterGunHeat()) {
      coolingRate = row.shooterGunHeat() - heat;
    }
    return 0;
  }
}
