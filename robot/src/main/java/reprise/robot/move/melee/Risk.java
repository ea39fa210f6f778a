package reprise.robot.move.melee;

import java.util.Arrays;
import reprise.robot.world.Enemy;
import reprise.robot.world.World;

/** How risky it is to go to a point in a melee. Every term falls with a distance squared. */
final class Risk {
  /** Only this many enemies are weighed, which bounds the work. */
  private static final int MOST_ENEMIES = 32;

  /** An enemy counts by its energy over ours, within these bounds. */
  private static final double WEAKEST = 0.4;

  private static final double STRONGEST = 2;

  /** Most robots shoot at their nearest enemy. Being that multiplies a robot's threat by this. */
  private static final double AS_NEAREST = 2.5;

  /** We may be taken for its nearest up to this many times the distance of the true one. */
  private static final double NEAREST_MARGIN = 1.1;

  /** What moving along an enemy's line of fire adds, as against moving across it. */
  private static final double ALONG_FIRE = 1.2;

  /** The centre is in everyone's reach. It counts as this many enemies, for each enemy alive. */
  private static final double CENTRE = 0.1;

  /** A corner leaves no way out. It counts as this many enemies. */
  private static final double CORNER = 0.015;

  /** Keeps a risk finite at its source. */
  private static final double SOFTENING = 100;

  /** From each enemy to its nearest other enemy. */
  private final double[] gaps = new double[MOST_ENEMIES];

  private int enemies;

  /** Reads the enemies' places, once for all of a tick's points. */
  void prepare(World world) {
    enemies = Math.min(MOST_ENEMIES, world.enemyCount());
    Arrays.fill(gaps, Double.POSITIVE_INFINITY);
    for (int i = 0; i < enemies; i++) {
      for (int other = 0; other < i; other++) {
        double gap = world.enemy(i).distanceFrom(world.enemy(other).body);
        gaps[i] = Math.min(gaps[i], gap);
        gaps[other] = Math.min(gaps[other], gap);
      }
    }
  }

  double at(World world, double x, double y) {
    double travel = Math.max(1, world.me.distanceTo(x, y));
    double east = (x - world.me.x()) / travel;
    double north = (y - world.me.y()) / travel;
    double risk = 0;
    for (int i = 0; i < enemies; i++) {
      Enemy enemy = world.enemy(i);
      double dx = enemy.body.x() - x;
      double dy = enemy.body.y() - y;
      double distance = Math.sqrt(dx * dx + dy * dy + SOFTENING);
      double threat = Math.max(WEAKEST, Math.min(STRONGEST, enemy.energy / (world.energy + 1)));
      if (distance < NEAREST_MARGIN * gaps[i]) {
        threat *= AS_NEAREST * (1 + ALONG_FIRE * Math.abs(east * dx + north * dy) / distance);
      }
      risk += threat / (distance * distance);
    }
    risk += CENTRE * enemies * nearness(x - world.width / 2, y - world.height / 2);
    return risk + CORNER * nearness(Math.min(x, world.width - x), Math.min(y, world.height - y));
  }

  static double nearness(double dx, double dy) {
    return 1 / (dx * dx + dy * dy + SOFTENING);
  }
}
