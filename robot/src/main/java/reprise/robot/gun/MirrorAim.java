package reprise.robot.gun;

import java.awt.Color;
import java.awt.Graphics2D;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.robot.world.Enemy;
import reprise.robot.world.Plan;
import reprise.robot.world.Trail;
import reprise.robot.world.World;

/**
 * Aims at a mirror mover. Its past says little, as it is as hard to foretell as we are. But we know
 * our own {@link Plan}: so this fires at the image of where we will be, and asks to be there.
 */
final class MirrorAim {
  /** Any robot is at some image of ours now and then, but not this often. */
  static final double LEAST_RATE = 0.33;

  /** An enemy that is further than this from the image is still on its way there. */
  private static final double ASTRAY = 120;

  private static final Color IMAGE = new Color(190, 130, 255);

  private final World world;
  private final Mirror mirror;
  private final Plan plan;
  private final Trail trail = new Trail();
  private final double[] xs = new double[Plan.TICKS + 1];
  private final double[] ys = new double[Plan.TICKS + 1];

  /** The tick of the newest aim, and where we must be in which tick for it to hit. */
  private long aimTick = -2;

  private long dueTick;
  private double dueX;
  private double dueY;

  MirrorAim(World world, Mirror mirror, Plan plan) {
    this.world = world;
    this.mirror = mirror;
    this.plan = plan;
  }

  /** Takes each tick, and whether we have fired in it. */
  void watch(boolean fired) {
    trail.add(world.tick, world.me);
    Enemy enemy = world.duellist();
    if (enemy != null && enemy.tick == world.tick) {
      mirror.watch(world, trail, enemy);
    }
    if (fired && aimTick == world.tick - 1) {
      plan.keep(dueTick, dueX, dueY);
    }
  }

  /** Aims from where we will be in the next tick, unless the gun's own aim is likelier to hit. */
  boolean aim(Enemy enemy, Body next, double power, double confidence) {
    Body was = trail.at(world.tick - mirror.delayTicks());
    if (mirror.rate() < Math.max(LEAST_RATE, confidence)
        || enemy.energy == 0
        || enemy.body.distanceTo(mirror.x(world, was.x()), mirror.y(world, was.y())) > ASTRAY
        || !plan.trace(xs, ys)) {
      return false;
    }
    // The bullet leaves in the next tick, and moves before the enemy does.
    double speed = Physics.bulletSpeed(power);
    for (int flown = 1; flown <= Plan.TICKS; flown++) {
      int ahead = flown - mirror.delayTicks();
      dueTick = world.tick + ahead;
      dueX = ahead < 0 ? trail.at(dueTick).x() : xs[ahead];
      dueY = ahead < 0 ? trail.at(dueTick).y() : ys[ahead];
      if (flown * speed >= next.distanceTo(imageX(), imageY()) - Physics.HALF_WIDTH / 2) {
        aimTick = world.tick;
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
  void paint(Graphics2D graphics) {
    if (aimTick >= 0 && world.tick <= dueTick + mirror.delayTicks()) {
      int half = (int) Physics.HALF_WIDTH;
      graphics.setColor(IMAGE);
      graphics.drawOval((int) dueX - half, (int) dueY - half, 2 * half, 2 * half);
      graphics.drawRect((int) imageX() - half, (int) imageY() - half, 2 * half, 2 * half);
    }
  }

  private double imageX() {
    return mirror.x(world, dueX);
  }

  private double imageY() {
    return mirror.y(world, dueY);
  }
}
