package reprise.tactics.internal.melee;

import reprise.physics.Body;
import reprise.tactics.internal.world.World;

/**
 * Enemy Dodging: of 18 points around us, go to the one furthest on average from the enemies that
 * are near.
 *
 * <p>The published version has two holes. It asks who is near each point, which throws away the
 * very points that escape; here, near means near us. And it has no answer when nobody is near;
 * here, {@link #spacing} then counts every enemy.
 */
public final class Dodging {
  public static final int POINTS = 18;
  public static final double RADIUS = 50;

  private static final double NEAR = 150;
  private static final double EDGE = 20;

  private static final double[] EAST = new double[POINTS];
  private static final double[] NORTH = new double[POINTS];

  static {
    for (int point = 0; point < POINTS; point++) {
      EAST[point] = Math.sin(2 * Math.PI * point / POINTS);
      NORTH[point] = Math.cos(2 * Math.PI * point / POINTS);
    }
  }

  private Dodging() {}

  /** Returns the x of one of the points on a circle around a body. */
  public static double x(Body centre, int point, double radius) {
    return centre.x() + radius * EAST[point];
  }

  /** Returns its y. */
  public static double y(Body centre, int point, double radius) {
    return centre.y() + radius * NORTH[point];
  }

  /** Returns the point to go to, or -1 if no enemy is in sight. */
  public static int best(World world) {
    int best = -1;
    double widest = 0;
    for (int point = 0; point < POINTS; point++) {
      double x = x(world.me, point, RADIUS);
      double y = y(world.me, point, RADIUS);
      double spacing = isClear(world, x, y) ? spacing(world, x, y) : 0;
      if (spacing > widest) {
        widest = spacing;
        best = point;
      }
    }
    return best;
  }

  /** Whether a point is far enough from the edges. */
  private static boolean isClear(World world, double x, double y) {
    return x >= EDGE && y >= EDGE && x <= world.width() - EDGE && y <= world.height() - EDGE;
  }

  /** Whether an enemy is near us. */
  private static boolean isCrowded(World world) {
    for (int i = 0; i < world.enemyCount(); i++) {
      if (world.enemy(i).distanceFrom(world.me) <= NEAR) {
        return true;
      }
    }
    return false;
  }

  /** The mean distance from a point to the enemies near us, or to all if none is. */
  private static double spacing(World world, double x, double y) {
    double reach = isCrowded(world) ? NEAR : Double.POSITIVE_INFINITY;
    double sum = 0;
    int count = 0;
    for (int i = 0; i < world.enemyCount(); i++) {
      if (world.enemy(i).distanceFrom(world.me) <= reach) {
        sum += world.enemy(i).body.distanceTo(x, y);
        count++;
      }
    }
    return count == 0 ? 0 : sum / count;
  }
}
