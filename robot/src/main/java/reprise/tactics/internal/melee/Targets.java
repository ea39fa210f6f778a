package reprise.tactics.internal.melee;

import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;

/** Whom an enemy shoots at. Most take their nearest, as they saw it some ticks ago. */
final class Targets {
  private Targets() {}

  /** A robot's odds of being the target, at a distance. */
  static double appeal(double distance) {
    double square = 1 + distance * distance;
    return 1 / (square * square * square * square);
  }

  /** The odds of all the robots but us. */
  static double appealOfOthers(World world, Enemy shooter) {
    double sum = 0;
    for (int i = 0; i < world.enemyCount(); i++) {
      if (!world.enemy(i).equals(shooter)) {
        sum += appeal(shooter.distanceFrom(world.enemy(i).body));
      }
    }
    return sum;
  }

  /** The chance that we are taken for the nearest, at a distance. */
  static double nearest(double distance, double appealOfOthers) {
    double square = 1 + distance * distance;
    return 1 / (1 + appealOfOthers * square * square * square * square);
  }
}
