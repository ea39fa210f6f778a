package reprise.tactics.internal.firepower;

import reprise.physics.Physics;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;

/**
 * Chooses a bullet's power: in a duel by the {@link ExpectedScore}, and in a melee by the {@link
 * MeleePower}.
 */
public final class PowerChoice {
  private static final double POINT_BLANK = 150;
  private static final double USUAL_POWER = 1.95;

  /** What a shot always leaves us. A robot with no energy is disabled. */
  private static final double RESERVE = 0.05;

  /** Below this energy, a shot must not cost us our lead. */
  private static final double LAST_ENERGY = 2;

  /** While the gun is hotter than this, the power does not matter. */
  private static final int CHOOSING_TICKS = 3;

  private PowerChoice() {}

  /** Returns the power, or 0 to hold fire. */
  public static double choose(World world, Enemy enemy, ExpectedScore duel, MeleePower melee) {
    if (world.ticksToCool() > CHOOSING_TICKS) {
      return plain(world, enemy);
    }
    if (!world.isMelee()) {
      return inDuel(world, enemy, duel);
    }
    double power = melee.bestPower(world, enemy);
    return power > 0 ? limit(world, enemy, power) : 0;
  }

  /** Returns the power of a robot that leaves the choice to nobody. */
  public static double plain(World world, Enemy enemy) {
    return limit(world, enemy, USUAL_POWER);
  }

  static double inDuel(World world, Enemy enemy, ExpectedScore score) {
    double power = limit(world, enemy, score.bestPower(world, enemy));
    // Once neither can fire, the engine drains both alike, and a lead wins.
    boolean losesLead =
        world.energy() < LAST_ENERGY
            && world.energy() > enemy.energy()
            && world.energy() - power <= enemy.energy();
    return losesLead && enemy.distanceFrom(world.me) > POINT_BLANK ? 0 : power;
  }

  /** No more than a kill takes, and than we can spare. */
  private static double limit(World world, Enemy enemy, double wanted) {
    double power = Math.max(Physics.MIN_POWER, Math.min(wanted, powerToKill(enemy.energy())));
    double spare = world.energy() - RESERVE;
    return spare < Physics.MIN_POWER ? 0 : Math.min(power, spare);
  }

  /** Whether a shot leaves us able. We may have been hit since its power was chosen. */
  public static boolean canSpare(World world, double power) {
    return power <= world.energy() - RESERVE;
  }

  /** The inverse of {@link Physics#bulletDamage}, and a little over. */
  private static double powerToKill(double energy) {
    return (energy > 4 ? (energy + 2) / 6 : energy / 4) + 0.001;
  }
}
