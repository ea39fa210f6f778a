package reprise.tactics.internal.melee;

import reprise.physics.Body;
import reprise.physics.Physics;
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
  private static final double DAMAGE = 1;

  private static final double USUAL_DISTANCE = 250;

  /** An enemy that has a nearer target counts this much, as it may come to take us. */
  private static final double IDLE = 0.3;

  /** On the line to its target, it counts this much more at the usual distance. */
  private static final double IN_LINE = 0.35;

  /** At this angle from that line, half of it is left. */
  private static final double LINE_RADIANS = 0.25;

  /** The part of the risk that goes by how hard it fires. */
  private static final double BY_POWER = 0.7;

  /** Shots at a teammate stray to us, so one this near costs half as much as a usual enemy. */
  private static final double SPACING = 220;

  /**
   * Each unit beyond this range from the nearest enemy costs this much. Without that, we would flee
   * to the radar's edge on a large field, and miss from there until our energy was gone.
   */
  private static final double RANGE = 600;

  private static final double WASTE = 0.002;

  private final World world;
  private final double[] xs = new double[MOST_ENEMIES];
  private final double[] ys = new double[MOST_ENEMIES];
  private final double[] otherTargets = new double[MOST_ENEMIES];

  /** The unit vector from each to the likeliest of its other targets, or zero. */
  private final double[] easts = new double[MOST_ENEMIES];

  private final double[] norths = new double[MOST_ENEMIES];

  /** How hard each fires, beside one that fires the most. */
  private final double[] strengths = new double[MOST_ENEMIES];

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
        read(slot, enemy);
      }
    }
  }

  double at(double x, double y) {
    double risk = 0;
    double least = enemies == 0 ? 0 : Double.POSITIVE_INFINITY;
    for (int i = 0; i < enemies; i++) {
      double dx = x - xs[i];
      double dy = y - ys[i];
      double square = dx * dx + dy * dy + 100;
      double distance = Math.sqrt(square);
      double nearness = USUAL_DISTANCE / distance;
      double aimed = Targets.nearest(square, otherTargets[i]);
      double cosine = (dx * easts[i] + dy * norths[i]) * nearness * (1 / USUAL_DISTANCE);
      double inLine = 1 / (1 + (1 - cosine) * (2 / (LINE_RADIANS * LINE_RADIANS)));
      risk +=
          strengths[i] * nearness * (nearness * (IDLE + aimed) + IN_LINE * inLine * (1 - aimed));
      least = Math.min(least, distance);
    }
    for (int i = 0; i < world.teammateCount(); i++) {
      Body mate = world.teammate(i).body;
      double dx = x - mate.x();
      double dy = y - mate.y();
      risk += SPACING * SPACING / (dx * dx + dy * dy + SPACING * SPACING + 1);
    }
    return DAMAGE * risk + WASTE * Math.max(0, least - RANGE);
  }

  private void read(int slot, Enemy enemy) {
    xs[slot] = enemy.body.x();
    ys[slot] = enemy.body.y();
    otherTargets[slot] = Targets.appealOfOthers(world, enemy);
    Enemy target = Targets.likeliest(world, enemy);
    double scale = target == null ? 0 : 1 / Math.max(1, target.distanceFrom(enemy.body));
    easts[slot] = target == null ? 0 : scale * (target.body.x() - xs[slot]);
    norths[slot] = target == null ? 0 : scale * (target.body.y() - ys[slot]);
    double power = Math.min(enemy.lastPower(), enemy.energy());
    strengths[slot] =
        1 - BY_POWER * (1 - Physics.bulletDamage(power) / Physics.bulletDamage(Physics.MAX_POWER));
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
