package reprise.robot;

import reprise.internal.physics.Classic;

/** Chooses a bullet's power. */
public final class Firepower {
  /** A hit gives back three times its power, so from here up a shot pays for itself. */
  private static final double SURE = 1.0 / 3;

  private static final double USUAL_POWER = 1.9;

  /** One shot spends no more than this share of our energy. */
  private static final double ENERGY_SHARE = 0.1;

  /** A bullet does at least this much damage for each unit of power. */
  private static final double DAMAGE_PER_POWER = 4;

  private Firepower() {}

  /** Returns the power, or 0 if a shot would disable us. */
  public static double choose(double confidence, double myEnergy, Enemy enemy) {
    if (myEnergy <= 2 * Classic.MIN_POWER) {
      return 0;
    }
    double wanted = confidence >= SURE ? Classic.MAX_POWER : USUAL_POWER;
    double most = Math.min(ENERGY_SHARE * myEnergy, enemy.energy / DAMAGE_PER_POWER);
    return Math.max(Classic.MIN_POWER, Math.min(wanted, most));
  }
}
