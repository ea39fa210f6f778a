package reprise.tactics.internal.melee;

import java.util.ArrayList;
import java.util.List;
import reprise.physics.Physics;
import reprise.tactics.internal.world.Bullet;
import reprise.tactics.internal.world.Team;
import reprise.tactics.internal.world.World;

/** The teammates' bullets. They are reported, so we know just where each of them flies. */
final class FriendlyFire {
  /** A bullet that passes our middle within a half diagonal may hit. */
  private static final double REACH = Math.sqrt(2) * Physics.HALF_WIDTH + 2;

  /** A bullet that cannot reach us within this time is not weighed yet. */
  private static final int HORIZON_TICKS = 24;

  /** A teammate's hit also wastes its bullet, and we could have dodged it for certain. */
  private static final double WEIGHT = 0.7;

  private final World world;
  private final List<Bullet> near = new ArrayList<>();

  FriendlyFire(World world) {
    this.world = world;
  }

  /** Finds the bullets that we could meet, once for all of a tick's routes. */
  void prepare() {
    near.clear();
    for (Team.Member member : world.team.members()) {
      for (int i = 0; i < member.bullets.size(); i++) {
        Bullet bullet = member.bullets.get(i);
        double ticks = ticksTo(bullet, world.me.x(), world.me.y());
        double escape = REACH + Physics.MAX_SPEED * (ticks + 2);
        if (bullet.lastTick >= world.tick()
            && ticks > -2
            && ticks < HORIZON_TICKS
            && aside(bullet, world.me.x(), world.me.y()) < escape) {
          near.add(bullet);
        }
      }
    }
  }

  /** The damage to expect on a route. */
  double damageAlong(Route route) {
    double damage = 0;
    for (int i = 0; i < near.size(); i++) {
      Bullet bullet = near.get(i);
      double ticks = 0;
      for (int pass = 0; pass < 3; pass++) {
        int step = route.step(ticks);
        ticks = ticksTo(bullet, route.xs[step], route.ys[step]);
      }
      double nearest = Double.POSITIVE_INFINITY;
      for (int step = route.step(ticks - 2); step <= route.step(ticks + 2); step++) {
        nearest = Math.min(nearest, aside(bullet, route.xs[step], route.ys[step]));
      }
      // The slope shows the search the way out.
      double chance = nearest < REACH ? 1 - nearest / (4 * REACH) : 0;
      damage += WEIGHT * chance * Physics.bulletDamage(bullet.power);
    }
    return damage;
  }

  /** The ticks until a bullet is level with a point. */
  private double ticksTo(Bullet bullet, double x, double y) {
    double along = (x - bullet.x) * bullet.east + (y - bullet.y) * bullet.north;
    return along / bullet.speed() - (double) (world.tick() - bullet.tick);
  }

  private static double aside(Bullet bullet, double x, double y) {
    return Math.abs((x - bullet.x) * bullet.north - (y - bullet.y) * bullet.east);
  }
}
