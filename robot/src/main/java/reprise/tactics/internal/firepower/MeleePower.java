package reprise.tactics.internal.firepower;

import org.jspecify.annotations.Nullable;
import reprise.physics.Physics;
import reprise.tactics.internal.firepower.HitChance.Prospect;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;

/**
 * Chooses a melee's firepower by the {@link MeleeScore}, and holds fire while no shot pays. It
 * lasts the whole battle.
 */
public final class MeleePower {
  /** From 0.45 up, each is about the strongest that cools in its number of ticks. */
  private static final double[] POWERS = {0.1, 0.45, 0.95, 1.45, 1.95, 2.45, 3};

  private final HitChance chances = new HitChance();
  private final MeleeShots shots = new MeleeShots();

  /** That of the newest choice. */
  private @Nullable Prospect chosen;

  private int bullets;

  /** Starts a battle. */
  public MeleePower() {}

  /** Starts a round. */
  public void newRound() {
    shots.newRound();
    chosen = null;
    bullets = 0;
  }

  /** Takes each tick, after its shot. */
  public void watch(World world) {
    shots.update(world);
    if (world.ownBullets.fired() > bullets) {
      bullets = world.ownBullets.fired();
      if (chosen != null) {
        shots.add(world.ownBullets.newest(), chosen);
      }
      chosen = null;
    }
  }

  /** Returns the power that gains most in a tick, or 0 if none gains. */
  double bestPower(World world, Enemy target) {
    Prospect prospect = chances.of(world, target);
    chosen = prospect;
    MeleeScore score = new MeleeScore(world, target);
    double best = 0;
    double most = mustFire(world) ? Double.NEGATIVE_INFINITY : 0;
    for (double power : POWERS) {
      // A disabled robot cannot dodge.
      double chance = target.energy() < Physics.MIN_POWER ? 1 : prospect.chance(power);
      double worth = score.ofShot(power, chance) / world.rules.reloadTicks(power);
      if (worth > most) {
        most = worth;
        best = power;
      }
    }
    return best;
  }

  /** Once the game drains all robots for inactivity, waiting loses to any that has more energy. */
  private static boolean mustFire(World world) {
    boolean outlasted = false;
    for (int i = 0; i < world.enemyCount() && world.isDraining(); i++) {
      outlasted |= world.enemy(i).energy() >= world.energy();
    }
    return outlasted;
  }
}
