package reprise.tactics.internal.gun;

import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.Paint;
import reprise.tactics.internal.world.PlannedPath;
import reprise.tactics.internal.world.World;
import reprise.turn.Canvas;

/**
 * Aims at a mirror mover. Its past says little, as it is as hard to foretell as we are. But we know
 * our own {@link PlannedPath}: so this fires at the image of where we will be, and asks to be
 * there.
 */
final class MirrorAim {
  /** Any robot is at some image of ours now and then, but not this often. */
  static final double LEAST_RATE = 0.33;

  /** An enemy that is further than this from the image is still on its way there. */
  private static final double ASTRAY = 120;

  private final World world;
  private final Mirror mirror;
  private final PlannedPath plan;
  private final double[] xs = new double[PlannedPath.TICKS + 1];
  private final double[] ys = new double[PlannedPath.TICKS + 1];

  /** The tick of the newest aim, and where we must be in which tick for it to hit. */
  private long aimTick = -2;

  private long dueTick;
  private double dueX;
  private double dueY;

  MirrorAim(World world, Mirror mirror, PlannedPath plan) {
    this.world = world;
    this.mirror = mirror;
    this.plan = plan;
  }

  /** Takes each tick. */
  void watch() {
    Enemy enemy = world.duellist();
    if (enemy != null && enemy.tick() == world.tick()) {
      mirror.watch(world, enemy);
    }
  }

  /** Asks the movement to keep to the last tick's aim, if that was ours. */
  void onFired() {
    if (aimTick == world.tick() - 1) {
      plan.keep(dueTick, dueX, dueY);
    }
  }

  /** Aims from where we will be in the next tick, unless the gun's own aim is likelier to hit. */
  boolean aim(Enemy enemy, Body next, double power, double confidence) {
    Body was = world.trail.at(world.tick() - mirror.delayTicks());
    if (mirror.rate() < Math.max(LEAST_RATE, confidence)
        || enemy.energy() == 0
        || enemy.body.distanceTo(mirror.x(world, was.x()), mirror.y(world, was.y())) > ASTRAY
        || !plan.trace(xs, ys)) {
      return false;
    }
    // The bullet leaves in the next tick, and moves before the enemy does.
    double speed = Physics.bulletSpeed(power);
    for (int flown = 1; flown <= PlannedPath.TICKS; flown++) {
      int ahead = flown - mirror.delayTicks();
      dueTick = world.tick() + ahead;
      dueX = ahead < 0 ? world.trail.at(dueTick).x() : xs[ahead];
      dueY = ahead < 0 ? world.trail.at(dueTick).y() : ys[ahead];
      if (flown * speed >= next.distanceTo(imageX(), imageY()) - Physics.HALF_WIDTH / 2) {
        aimTick = world.tick();
        return true;
      }
    }
    return false;
  }

  /** The heading of the newest aim. */
  double headingRadians(Body next) {
    return Math.atan2(imageX() - next.x(), imageY() - next.y());
  }

  /** Paints the place that we mean to keep, and its image. */
  void paint(Canvas canvas) {
    if (aimTick >= 0 && world.tick() <= dueTick + mirror.delayTicks()) {
      canvas.setColor(Paint.VIOLET);
      canvas.circle(dueX, dueY, Physics.HALF_WIDTH);
      Paint.box(canvas, imageX(), imageY());
    }
  }

  private double imageX() {
    return mirror.x(world, dueX);
  }

  private double imageY() {
    return mirror.y(world, dueY);
  }
}
