package reprise.robot.move.melee;

import reprise.physics.Body;
import reprise.robot.world.Enemy;
import reprise.robot.world.World;

/** The damage to expect at a place in a melee, from the shots that are not yet fired. */
final class Risk {
  /** Only this many enemies are weighed, which bounds the work. */
  private static final int MOST_ENEMIES = 16;

  /** What an enemy that shoots at us costs at the usual distance. It falls with the square. */
  private static final double DAMAGE = 0.7;

  private static final double USUAL_DISTANCE = 250;

  /** An enemy that has a nearer target counts this much, as it may come to take us. */
  private static final double IDLE = 0.3;

  /** The others may move off, so we count as the nearest up to this many times their distance. */
  private static final double NEAREST_MARGIN = 1.15;

  /** An enemy with no energy counts 1, and one with 100 this much more. */
  private static final double STRENGTH = 1.5;

  /** What heading along an enemy's line of fire adds, as it leaves no way to dodge. */
  private static final double ALONG_FIRE = 0.3;

  /** An enemy is taken to go on for this many ticks. */
  private static final double LEAD_TICKS = 4;

  /** The centre is in everyone's reach. It counts as this many enemies, for each enemy alive. */
  private static final double CENTRE = 0.03;

  /** A wall, and more so a corner, leaves less room to dodge. Each multiplies the risk by this. */
  private static final double WALL = 0.08;

  private static final double WALL_REACH = 40;

  private final World world;
  private final double[] xs = new double[MOST_ENEMIES];
  private final double[] ys = new double[MOST_ENEMIES];
  private final double[] threats = new double[MOST_ENEMIES];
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
        double lead = LEAD_TICKS * enemy.body.velocity();
        xs[slot] = enemy.body.x() + lead * enemy.body.east();
        ys[slot] = enemy.body.y() + lead * enemy.body.north();
        threats[slot] = (1 + STRENGTH * enemy.energy / 100) / (1 + STRENGTH * 0.6);
        otherTargets[slot] = Targets.appealOfOthers(world, enemy);
      }
    }
  }

  /** The risk at a point, with the heading of a body. */
  double at(double x, double y, Body heading) {
    double risk = 0;
    for (int i = 0; i < enemies; i++) {
      double dx = xs[i] - x;
      double dy = ys[i] - y;
      double square = dx * dx + dy * dy + 100;
      double distance = Math.sqrt(square);
      double along = heading.east() * dx + heading.north() * dy;
      double aimed = Targets.nearest(distance / NEAREST_MARGIN, otherTargets[i]);
      risk += threats[i] * (IDLE + aimed * (1 + ALONG_FIRE * along * along / square)) / square;
    }
    double dx = x - world.width / 2;
    double dy = y - world.height / 2;
    risk += CENTRE * enemies / (dx * dx + dy * dy + USUAL_DISTANCE * USUAL_DISTANCE / 4);
    double cramped = nearWall(x, world.width) + nearWall(y, world.height);
    return DAMAGE * USUAL_DISTANCE * USUAL_DISTANCE * risk * (1 + WALL * cramped);
  }

  private static double nearWall(double position, double side) {
    double gap = (Math.min(position, side - position) - 18) / WALL_REACH;
    return 1 / (1 + gap * gap);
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
