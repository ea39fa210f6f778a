package reprise.tactics.internal.firepower;

import reprise.physics.Physics;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;

/**
 * Chooses a bullet's power: in a duel by the {@link ExpectedScore}, and in a melee from the gun's
 * confidence, the distance and both energies.
 */
public final class PowerChoice {
  /** A hit gives back three times its power, so from about here up a shot pays for itself. */
  private static final double SURE = 0.3;

  /** Below this chance of a hit, shots drain us faster than they drain the enemy. */
  private static final double HOPELESS = 0.14;

  private static final double POINT_BLANK = 150;
  private static final double USUAL_POWER = 1.95;
  private static final double THRIFTY_POWER = 1.2;

  /** In a crowd, a bullet that misses its target often hits another. */
  private static final int CROWD = 5;

  private static final double CROWD_DISTANCE = 380;

  /** Below this energy the power falls, the sooner the further the enemy is ahead. */
  private static final double LOW_ENERGY = 40;

  /** What a shot always leaves us. A robot with no energy is disabled. */
  private static final double RESERVE = 0.05;

  /** Below this energy, a shot must not cost us our lead. */
  private static final double LAST_ENERGY = 2;

  /** While the gun is hotter than this, the power does not matter. */
  private static final int CHOOSING_TICKS = 3;

  private PowerChoice() {}

  /** Returns the power, or 0 to hold fire. */
  public static double choose(World world, Enemy enemy, double confidence, ExpectedScore score) {
    return world.enemiesAlive() == 1
        ? inDuel(world, enemy, score)
        : inMelee(world, enemy, confidence);
  }

  /** Returns the power of a robot that leaves the choice to nobody. */
  public static double plain(World world, Enemy enemy) {
    return limit(world, enemy, USUAL_POWER);
  }

  static double inMelee(World world, Enemy enemy, double confidence) {
    double distance = enemy.distanceFrom(world.me);
    double power = confidence < HOPELESS ? THRIFTY_POWER : USUAL_POWER;
    if (distance < POINT_BLANK
        || confidence >= SURE
        || (world.enemiesAlive() >= CROWD && distance < CROWD_DISTANCE)) {
      power = Physics.MAX_POWER;
    }
    if (distance >= POINT_BLANK) {
      double low = Math.max(LOW_ENERGY / 2, LOW_ENERGY + (enemy.energy() - world.energy()) / 2);
      power *= Math.min(1, Math.pow(world.energy() / low, confidence >= SURE ? 1 : 2));
    }
    return limit(world, enemy, power);
  }

  static double inDuel(World world, Enemy enemy, ExpectedScore score) {
    if (world.ticksToCool() > CHOOSING_TICKS) {
      return limit(world, enemy, USUAL_POWER);
    }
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
