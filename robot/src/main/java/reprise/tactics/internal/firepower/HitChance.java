package reprise.tactics.internal.firepower;

import java.util.HashMap;
import java.util.Map;
import reprise.physics.Physics;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;

/**
 * The chance that a shot in a melee hits anybody. It is a logistic regression on the distance and
 * the number of enemies in sight, with a term for each target, and it learns from the battle's own
 * shots. It leaves the gun's confidence out: among robots that dodge, that tells next to nothing
 * more.
 */
final class HitChance {
  /** A shot at this distance, among so many enemies, of this speed, has the odds of the bias. */
  private static final double USUAL_DISTANCE = 550;

  private static final double USUAL_ENEMIES = 4;
  private static final double USUAL_SPEED = 14;

  /** The odds go by this power of the bullet's speed. */
  private static final double BY_SPEED = 0.5;

  /** No weight gets so sure that it stops learning. */
  private static final double MOST_PRECISION = 300;

  /** A weight, and one over the variance of our doubt about it. */
  private static final class Weight {
    double value;
    double precision;

    Weight(double value, double precision) {
      this.value = value;
      this.precision = precision;
    }

    void learn(double feature, double chance, boolean hit) {
      precision = Math.min(MOST_PRECISION, precision + chance * (1 - chance) * feature * feature);
      value += ((hit ? 1 : 0) - chance) * feature / precision;
    }
  }

  // They start as fitted on shots in melees and team battles with training robots. They start
  // sure, since a few misses must not stop the very shots that would put that right.
  private final Weight bias = new Weight(-1.65, 30);
  private final Weight byDistance = new Weight(-0.6, 30);
  private final Weight byEnemies = new Weight(0.45, 40);
  private final Map<String, Weight> byTarget = new HashMap<>();

  /** A shot at one enemy, as things stand. */
  final class Prospect {
    private final Weight own;
    private final double distance;
    private final double enemies;

    private Prospect(World world, Enemy target, Weight own) {
      this.own = own;
      distance = Math.log(Math.max(1, target.distanceFrom(world.me)) / USUAL_DISTANCE);
      enemies = Math.log(Math.max(1, world.enemyCount()) / USUAL_ENEMIES);
    }

    double chance(double power) {
      double logOdds =
          bias.value
              + own.value
              + byDistance.value * distance
              + byEnemies.value * enemies
              + BY_SPEED * Math.log(Physics.bulletSpeed(power) / USUAL_SPEED);
      return 1 / (1 + Math.exp(-logOdds));
    }

    /** Takes what came of it. */
    void learn(double power, boolean hit) {
      double chance = chance(power);
      bias.learn(1, chance, hit);
      own.learn(1, chance, hit);
      byDistance.learn(distance, chance, hit);
      byEnemies.learn(enemies, chance, hit);
    }
  }

  Prospect of(World world, Enemy target) {
    // No lambda: the JVM would link it within a turn, which takes milliseconds.
    Weight own = byTarget.get(target.name);
    if (own == null) {
      own = new Weight(0, 20);
      byTarget.put(target.name, own);
    }
    return new Prospect(world, target, own);
  }
}
