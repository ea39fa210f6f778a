package reprise.robot.move.melee;

import java.awt.Graphics2D;
import java.util.Arrays;
import reprise.physics.Physics;
import reprise.robot.world.Enemy;
import reprise.robot.world.TrackedBullet;
import reprise.robot.world.Trail;
import reprise.robot.world.World;

/** The waves of all enemies, and the damage that they would do along a {@link Leg}. */
final class MeleeWaves {
  private static final int MOST = 40;

  /** We will have chosen anew before a far wave comes, so it counts half after this many ticks. */
  private static final double HALF_TICKS = 30;

  /** A wave that is further off than this is not weighed yet. */
  private static final double HORIZON_TICKS = 45;

  /** A bullet that we find belongs to a wave whose origin and tick are this near to its own. */
  private static final double ORIGIN_DOUBT = 60;

  private static final double TICK_DOUBT = 6;

  private final World world;
  private final EnemyAims aims;
  private final Trail trail = new Trail();
  private final MeleeWave[] waves = new MeleeWave[MOST];

  /** For each wave, the ticks until it reaches where we are. */
  private final double[] ticksLeft = new double[MOST];

  private int size;

  MeleeWaves(World world, EnemyAims aims) {
    this.world = world;
    this.aims = aims;
    Arrays.setAll(waves, wave -> new MeleeWave());
  }

  /** Takes a tick. */
  void update() {
    trail.add(world.tick, world.me);
    for (int i = 0; i < world.enemyCount(); i++) {
      follow(world.enemy(i));
    }
    for (int i = 0; i < world.foundBulletCount; i++) {
      onFound(world.foundBullets[i]);
    }
    for (int i = size - 1; i >= 0; i--) {
      ticksLeft[i] = waves[i].ticksTo(world.me.x(), world.me.y(), world.tick);
      if (ticksLeft[i] < 1) {
        waves[i].onMet(world.me);
      }
      if (ticksLeft[i] < -TICK_DOUBT) {
        remove(i);
      }
    }
  }

  /** The damage to expect if we drive a leg and stay at its end. */
  double damageAlong(Leg leg) {
    double damage = 0;
    for (int i = 0; i < size; i++) {
      MeleeWave wave = waves[i];
      double ticks = ticksLeft[i];
      if (ticks > -1 && ticks < HORIZON_TICKS) {
        for (int pass = 0; pass < 2; pass++) {
          int step = leg.step(ticks - 1);
          ticks = wave.ticksTo(leg.xs[step], leg.ys[step], world.tick);
        }
        // A bullet moves before a robot does.
        double reach = Physics.HALF_WIDTH / wave.speed;
        int first = leg.step(ticks - reach);
        int last = leg.step(ticks + reach - 1);
        double met = wave.damage(leg.xs[first], leg.ys[first], leg.xs[last], leg.ys[last]);
        double far = ticksLeft[i] / HALF_TICKS;
        damage += met / (1 + far * far);
      }
    }
    return damage;
  }

  void paint(Graphics2D graphics) {
    for (int i = 0; i < size; i++) {
      waves[i].paint(graphics, world.tick);
    }
  }

  private void follow(Enemy enemy) {
    if (enemy.tick != world.tick) {
      return;
    }
    enemy.assumeHiddenShot();
    if (enemy.firedPower > 0) {
      double flight = enemy.distanceFrom(world.me) / Physics.bulletSpeed(enemy.firedPower);
      if (size == MOST) {
        dropOneBeyond(flight);
      }
      if (size < MOST) {
        ticksLeft[size] = flight;
        waves[size++].fire(world, trail, enemy, aims.of(enemy.name));
      }
    }
  }

  /** The waves of a crowd do not all fit, so the one that is furthest off gives way. */
  private void dropOneBeyond(double ticks) {
    int furthest = 0;
    for (int i = 1; i < size; i++) {
      furthest = Math.abs(ticksLeft[i]) > Math.abs(ticksLeft[furthest]) ? i : furthest;
    }
    if (Math.abs(ticksLeft[furthest]) > ticks) {
      remove(furthest);
    }
  }

  private void onFound(TrackedBullet bullet) {
    int best = -1;
    double least = 2;
    for (int i = 0; i < size; i++) {
      MeleeWave wave = waves[i];
      double back = (bullet.tick - wave.tick) * bullet.speed();
      double dx = bullet.x - back * bullet.east - wave.x;
      double dy = bullet.y - back * bullet.north - wave.y;
      double aside = Math.abs(dx * bullet.north - dy * bullet.east) / ORIGIN_DOUBT;
      double along = Math.abs(dx * bullet.east + dy * bullet.north) / bullet.speed() / TICK_DOUBT;
      if (Math.max(aside, along) < 1 && aside + along < least) {
        least = aside + along;
        best = i;
      }
    }
    if (best >= 0) {
      if (bullet.hit) {
        waves[best].onHit(bullet, world.me);
      }
      remove(best);
    }
  }

  private void remove(int index) {
    MeleeWave wave = waves[index];
    waves[index] = waves[--size];
    waves[size] = wave;
    ticksLeft[index] = ticksLeft[size];
  }
}
