package reprise.robot.move.melee;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.Arrays;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.robot.steer.Order;
import reprise.robot.world.Enemy;
import reprise.robot.world.TrackedBullet;
import reprise.robot.world.World;

/**
 * Melee surfing: the waves of all enemies, and the damage that they would do on the way to a point.
 */
final class MeleeWaves {
  private static final int MOST = 24;
  private static final int REMEMBERED_TICKS = 32;
  private static final int PATH_TICKS = 26;

  /** A shot that is less likely than this to be meant for us is not followed. */
  private static final double LEAST_AT_US = 0.04;

  /** We will have chosen anew before a far wave comes, so it counts half after this many ticks. */
  private static final double HALF_TICKS = 25;

  /** A bullet that hits us belongs to a wave whose origin is this near to its line. */
  private static final double ORIGIN_DOUBT = 60;

  private static final double TICK_DOUBT = 6;

  private final EnemyAims aims;
  private final MeleeWave[] waves = new MeleeWave[MOST];
  private final Body[] past = new Body[REMEMBERED_TICKS];
  private final double[] pathXs = new double[PATH_TICKS];
  private final double[] pathYs = new double[PATH_TICKS];
  private final Body runner = new Body();
  private final Order order = new Order();
  private int size;
  private long watchedTick = -1;

  MeleeWaves(EnemyAims aims) {
    this.aims = aims;
    Arrays.setAll(waves, wave -> new MeleeWave());
    Arrays.setAll(past, tick -> new Body());
  }

  /** Takes a tick. */
  void update(World world) {
    // Ticks that we missed, and those before the first, are held to be like this one.
    long missed = watchedTick < 0 ? REMEMBERED_TICKS : world.tick - watchedTick;
    for (int age = 0; age < Math.min(REMEMBERED_TICKS, missed); age++) {
      past(world.tick - age).copyFrom(world.me);
    }
    watchedTick = world.tick;
    for (int i = 0; i < world.foundBulletCount; i++) {
      onFound(world.foundBullets[i]);
    }
    for (int i = size - 1; i >= 0; i--) {
      if (waves[i].ticksTo(world.me.x(), world.me.y(), world.tick) < -TICK_DOUBT) {
        remove(i);
      }
    }
    for (int i = 0; i < world.enemyCount() && size < MOST; i++) {
      Enemy enemy = world.enemy(i);
      if (enemy.tick == world.tick && enemy.firedPower > 0) {
        add(world, enemy);
      }
    }
  }

  /** The damage to expect if we go to a point and stay there. */
  double damageOnWayTo(World world, double x, double y) {
    if (size == 0) {
      return 0;
    }
    runner.copyFrom(world.me);
    int last = 0;
    for (; ; last++) {
      pathXs[last] = runner.x();
      pathYs[last] = runner.y();
      if (last == PATH_TICKS - 1 || runner.distanceTo(x, y) < Physics.MAX_SPEED) {
        break;
      }
      order.goTo(runner, x, y, Physics.MAX_SPEED);
      runner.step(order.velocity, order.turnRadians);
    }
    double damage = 0;
    for (int i = 0; i < size; i++) {
      int step = 0;
      double ticks = 0;
      for (int pass = 0; pass < 3; pass++) {
        ticks = waves[i].ticksTo(pathXs[step], pathYs[step], world.tick);
        step = (int) Math.max(0, Math.min(last, ticks - 1));
      }
      if (ticks > -1) {
        damage += waves[i].damageAt(pathXs[step], pathYs[step]) / (1 + ticks / HALF_TICKS);
      }
    }
    return damage;
  }

  /** Paints each foreseen bullet, the brighter the likelier. */
  void paint(Graphics2D graphics) {
    for (int i = 0; i < size; i++) {
      MeleeWave wave = waves[i];
      double radius = (watchedTick - wave.tick) * wave.speed();
      for (int bullet = 0; bullet < wave.easts.length; bullet++) {
        double chance = wave.atUs * wave.shares[bullet % MeleeWave.GUNS];
        graphics.setColor(new Color(1, 0.15f, 0.05f, (float) Math.min(1, Math.sqrt(chance))));
        graphics.fillOval(
            (int) (wave.x + radius * wave.easts[bullet]) - 3,
            (int) (wave.y + radius * wave.norths[bullet]) - 3,
            6,
            6);
      }
    }
  }

  private void add(World world, Enemy enemy) {
    MeleeWave wave = waves[size];
    wave.atUs = chanceAtUs(world, enemy);
    if (wave.atUs < LEAST_AT_US) {
      return;
    }
    size++;
    long first = Math.max(enemy.firedTick, world.tick - REMEMBERED_TICKS + 2);
    long doubt = Math.max(0, world.tick - 1 - first);
    // Most guns fire as soon as they are cool.
    wave.tick = first + doubt / 3.0;
    double back = (world.tick - wave.tick) * enemy.body.velocity();
    wave.x = enemy.body.x() - back * enemy.body.east();
    wave.y = enemy.body.y() - back * enemy.body.north();
    wave.power = enemy.firedPower;
    wave.shares = aims.of(enemy.name);
    // A gun aims by a scan that is a tick old at best.
    wave.aim(0, past(first - 2));
    wave.aim(1, past(first - 1 + doubt / 2));
  }

  /** Most robots shoot at their nearest enemy. */
  private static double chanceAtUs(World world, Enemy shooter) {
    double ours = shooter.distanceFrom(world.me);
    double odds = 0;
    for (int i = 0; i < world.enemyCount(); i++) {
      if (!world.enemy(i).equals(shooter)) {
        double ratio = ours / Math.max(1, shooter.distanceFrom(world.enemy(i).body));
        odds += ratio * ratio * ratio * ratio * ratio;
      }
    }
    return 1 / (1 + odds);
  }

  private void onFound(TrackedBullet bullet) {
    for (int i = 0; i < size; i++) {
      MeleeWave wave = waves[i];
      double aside = (wave.x - bullet.x) * bullet.north - (wave.y - bullet.y) * bullet.east;
      if (Math.abs(aside) < ORIGIN_DOUBT
          && Math.abs(wave.power - bullet.power) < Physics.MIN_POWER
          && Math.abs(wave.ticksTo(bullet.x, bullet.y, bullet.tick)) < TICK_DOUBT) {
        EnemyAims.learn(wave, bullet.x, bullet.y);
        remove(i);
        return;
      }
    }
  }

  private void remove(int index) {
    MeleeWave wave = waves[index];
    waves[index] = waves[--size];
    waves[size] = wave;
  }

  private Body past(long tick) {
    return past[(int) Math.floorMod(tick, (long) REMEMBERED_TICKS)];
  }
}
