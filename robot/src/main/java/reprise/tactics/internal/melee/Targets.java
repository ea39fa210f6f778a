package reprise.tactics.internal.melee;

import org.jspecify.annotations.Nullable;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;

/**
 * Whom an enemy shoots at. Most take their nearest, as they saw it some ticks ago. The enemies of a
 * team are held to be a team too, which shoots only at ours.
 */
final class Targets {
  private Targets() {}

  /** A robot's odds of being the target, by the square of its distance. */
  static double appeal(double square) {
    return 1 / (1 + square * square * square);
  }

  /** How many robots there are to shoot at besides us, with the shooter perhaps among them. */
  static int count(World world) {
    return world.isInTeam() ? world.teammateCount() : world.enemyCount();
  }

  /** One of those. */
  static Enemy get(World world, int index) {
    return world.isInTeam() ? world.teammate(index) : world.enemy(index);
  }

  /** The odds of one of them, which are 0 for the shooter. */
  static double appeal(Enemy shooter, Enemy target) {
    double dx = target.body.x() - shooter.body.x();
    double dy = target.body.y() - shooter.body.y();
    return target.equals(shooter) ? 0 : appeal(dx * dx + dy * dy);
  }

  /** The odds of them all. */
  static double appealOfOthers(World world, Enemy shooter) {
    double sum = 0;
    for (int i = 0; i < count(world); i++) {
      sum += appeal(shooter, get(world, i));
    }
    return sum;
  }

  /** The likeliest of them, if there is any. */
  static @Nullable Enemy likeliest(World world, Enemy shooter) {
    Enemy best = null;
    double most = 0;
    for (int i = 0; i < count(world); i++) {
      double appeal = appeal(shooter, get(world, i));
      if (appeal > most) {
        most = appeal;
        best = get(world, i);
      }
    }
    return best;
  }

  /** The chance that we are taken for the nearest, by the square of our distance. */
  static double nearest(double square, double appealOfOthers) {
    return 1 / (1 + appealOfOthers * square * square * square);
  }
}
