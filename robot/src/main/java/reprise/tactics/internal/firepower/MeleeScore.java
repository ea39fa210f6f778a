package reprise.tactics.internal.firepower;

import reprise.physics.Physics;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.Rules;
import reprise.tactics.internal.world.World;

/**
 * What a shot at one enemy is worth in a melee, in points. Most points are for survival, and a
 * robot is held to outlive another with odds that are the square of the ratio of their energies. So
 * a shot gains its damage and the enemy's loss of energy, and costs ours. Often no shot pays.
 */
final class MeleeScore {
  /** A unit of damage, with its part of the bonus for a kill. */
  private static final double PER_DAMAGE = 1.1;

  /** A robot that lives counts as having this much more energy. */
  private static final double LIFE = 4;

  /** What a team's points for survival count, since its loss is the other team's gain. */
  private static final double TEAM_STAKE = 2.5;

  private final World world;
  private final Enemy target;
  private final double now;

  MeleeScore(World world, Enemy target) {
    this.world = world;
    this.target = target;
    now = survival(world.energy(), life(target.energy()));
  }

  /** Returns the points that a shot with a chance of a hit is expected to gain. */
  double ofShot(double power, double chance) {
    double damage = Math.min(target.energy(), Physics.bulletDamage(power));
    double missed = survival(world.energy() - power, life(target.energy()));
    double hit =
        survival(
            world.energy() + (Rules.HIT_BONUS - 1) * power,
            damage < target.energy() ? life(target.energy() - damage) : 0);
    double stake = world.isInTeam() ? TEAM_STAKE : 1;
    return chance * PER_DAMAGE * damage + stake * (chance * hit + (1 - chance) * missed - now);
  }

  /** The points for survival that our side can expect, if we and the target were left so. */
  private double survival(double energy, double targetLife) {
    double ours = life(energy);
    double points = 0;
    double theirs = 0;
    double theirSquares = 0;
    for (int i = 0; i < Math.max(world.enemyCount(), world.enemiesAlive()); i++) {
      double rival = rival(i, targetLife);
      theirs += rival;
      theirSquares += rival * rival;
      points += Rules.OUTLIVING * outlives(ours, rival * rival);
    }
    // Of the teammates' points, only those against the target can change.
    for (int mate = 0; mate < world.teammateCount(); mate++) {
      double life = life(world.teammate(mate).energy());
      points += Rules.OUTLIVING * outlives(life, targetLife * targetLife);
      ours += life;
    }
    int side = 1 + world.round.teammates().size();
    double winning = Rules.WINNING * side * (world.round.others() + 1 - side);
    return points + winning * outlives(ours, world.isInTeam() ? theirs * theirs : theirSquares);
  }

  /** An enemy that is out of sight is held to be our equal. */
  private double rival(int index, double targetLife) {
    if (index >= world.enemyCount()) {
      return life(world.energy());
    }
    return world.enemy(index).equals(target) ? targetLife : life(world.enemy(index).energy());
  }

  private static double life(double energy) {
    return Math.max(0, energy) + LIFE;
  }

  private static double outlives(double life, double rivalSquare) {
    return life * life / (life * life + rivalSquare);
  }
}
