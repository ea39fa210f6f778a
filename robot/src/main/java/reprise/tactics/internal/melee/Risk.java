package reprise.tactics.internal.melee;

import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;

/**
 * The damage to expect at a place in a melee, from the shots that are not yet fired, and the energy
 * that we would waste there on long shots.
 */
final class Risk {
  /** Only this many enemies are weighed, which bounds the work. */
  private static final int MOST_ENEMIES = 16;

  /** What an enemy that aims at us costs at the usual distance. It falls with the square. */
  private static final double DAMAGE = 0.45;

  private static final double USUAL_DISTANCE = 250;

  /** An enemy that has a nearer target counts this much, as it may come to take us. */
  private static final double IDLE = 0.4;

  /** The others may move off, so we count as the nearest up to this many times their distance. */
  private static final double NEAREST_MARGIN = 1.15;

  /**
   * Each unit beyond this range from the nearest enemy costs this much. Without that, we would flee
   * to the radar's edge on a large field, and miss from there until our energy was gone.
   */
  private static final double RANGE = 800;

  private static final double WASTE = 0.002;

  private final World world;
  private final double[] xs = new double[MOST_ENEMIES];
  private final double[] ys = new double[MOST_ENEMIES];
  private final double[] otherTargets = new double[MOST_ENEMIES];
  private int enemies;

  Risk(World world) {
    this.world = world;
  }

  /** Reads the enemies' places, once for all of a tick's points. */
  void prepare() {
    enemies = 0;
    for (int i = 0; i < world.enemyCount(); i++) {
      Enemy enemy = world.enemy(i);
      int slot = enemies < MOST_ENEMIES ? enemies++ : furthestBeyond(enemy);
      if (slot >= 0) {
        xs[slot] = enemy.body.x();
        ys[slot] = enemy.body.y();
        otherTargets[slot] = Targets.appealOfOthers(world, enemy);
      }
    }
  }

  double at(double x, double y) {
    double risk = 0;
    double leastSquare = enemies == 0 ? 0 : Double.POSITIVE_INFINITY;
    for (int i = 0; i < enemies; i++) {
      double dx = xs[i] - x;
      double dy = ys[i] - y;
      double square = dx * dx + dy * dy + 100;
      double aimed = Targets.nearest(Math.sqrt(square) / NEAREST_MARGIN, otherTargets[i]);
      risk += (IDLE + aimed) / square;
      leastSquare = Math.min(leastSquare, square);
    }
    return DAMAGE * USUAL_DISTANCE * USUAL_DISTANCE * risk
        + WASTE * Math.max(0, Math.sqrt(leastSquare) - RANGE);
  }

  /** The slot of the furthest enemy, if that is further than this one, or else -1. */
  private int furthestBeyond(Enemy enemy) {
    int furthest = -1;
    double most = enemy.distanceFrom(world.me);
    for (int i = 0; i < enemies; i++) {
      double distance = world.me.distanceTo(xs[i], ys[i]);
      if (distance > most) {
        most = distance;
        furthest = i;
      }
    }
    return furthest;
  }
}
