package reprise.robot.gun;

import org.jspecify.annotations.Nullable;
import reprise.robot.world.Enemy;
import reprise.robot.world.World;

/** Chooses whom to shoot at: the nearest, with a lean towards the weak and the present target. */
public final class Targets {
  /** A unit of an enemy's energy counts as this much distance. */
  private static final double DISTANCE_PER_ENERGY = 0.8;

  /** Another enemy must be this much better, since turning the gun takes time. */
  private static final double LOYALTY = 0.85;

  private Targets() {}

  /** Returns the target, or null if no enemy is in sight. */
  public static @Nullable Enemy choose(World world, @Nullable Enemy present) {
    Enemy best = null;
    double lowest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < world.enemyCount(); i++) {
      Enemy enemy = world.enemy(i);
      double cost =
          (enemy.distanceFrom(world.me) + DISTANCE_PER_ENERGY * enemy.energy)
              * (enemy.equals(present) ? LOYALTY : 1);
      if (cost < lowest) {
        lowest = cost;
        best = enemy;
      }
    }
    return best;
  }
}
