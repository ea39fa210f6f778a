package reprise.robot.move.wave;

import java.awt.Graphics2D;
import org.jspecify.annotations.Nullable;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.robot.world.Enemy;
import reprise.robot.world.TrackedBullet;
import reprise.robot.world.World;

/**
 * The enemy's waves in one round. It starts them, follows them, and tells a listener.
 *
 * <p>A gun aims in one tick and fires in the next, and we see the energy drop in the third. So as
 * the enemy's gun cools, a gun-heat wave stands in for the shot for those two ticks.
 */
public final class EnemyWaves {
  /** A shot beyond these is not dodged. Only a huge field or a fast gun has so many. */
  public static final int MOST = 16;

  /** After a longer gap in the scans, we cannot say where a shot came from. */
  private static final int LONGEST_GAP_TICKS = 4;

  /** Those in the air, then spare ones. */
  private final EnemyWave[] pool = new EnemyWave[MOST];

  private final WaveListener listener;
  private final TickWaves tickWaves;
  private final Body shooter = new Body();

  // The last three moments in which we saw the enemy.
  private SurfingFeatures present = new SurfingFeatures();
  private SurfingFeatures fired = new SurfingFeatures();
  private SurfingFeatures aimed = new SurfingFeatures();

  private int momentsSeen;
  private int size;

  /** Starts a round. */
  public EnemyWaves(World world, WaveListener listener) {
    this.listener = listener;
    tickWaves = new TickWaves(world.width, world.height);
    for (int i = 0; i < pool.length; i++) {
      pool[i] = new EnemyWave(i);
    }
  }

  /** Takes a tick. The enemy is null once it has died. */
  public void update(World world, @Nullable Enemy enemy) {
    boolean seen = enemy != null && enemy.tick == world.tick;
    for (int i = size - 1; i >= 0; i--) {
      if (pool[i].expected
          && (world.tick > pool[i].tick || (enemy != null && enemy.firedPower > 0))) {
        remove(i);
      }
    }
    if (enemy != null && seen) {
      watch(world, enemy);
    }
    for (int i = 0; i < world.foundBulletCount; i++) {
      onFound(world.foundBullets[i]);
    }
    for (int i = size - 1; i >= 0; i--) {
      EnemyWave shot = pool[i];
      // One tick late, since a bullet that hits in its last step is reported in the next tick.
      if (shot.passed) {
        if (shot.real) {
          listener.onPassed(shot);
        }
        remove(i);
      } else {
        shot.meet(world.me, world.tick);
      }
    }
  }

  /** Writes the waves that can still hit us, soonest first and shaded, and returns how many. */
  public int coming(World world, int withinTicks, EnemyWave[] out) {
    int count = 0;
    for (int i = 0; i < size; i++) {
      EnemyWave shot = pool[i];
      double ticks = shot.ticksAway(world.me, world.tick);
      if (!shot.found && !shot.passed && ticks < withinTicks) {
        int place = count;
        for (; place > 0 && out[place - 1].ticksAway(world.me, world.tick) > ticks; place--) {
          if (place < out.length) {
            out[place] = out[place - 1];
          }
        }
        if (place < out.length) {
          out[place] = shot;
        }
        count = Math.min(out.length, count + 1);
      }
    }
    for (int i = 0; i < count; i++) {
      out[i].shade(world);
    }
    return count;
  }

  /** Paints each wave by its danger. */
  public void paint(Graphics2D graphics, long tick) {
    for (int i = 0; i < size; i++) {
      WavePainter.paint(graphics, pool[i], tick);
    }
  }

  private void watch(World world, Enemy enemy) {
    if (world.tick - present.tick > LONGEST_GAP_TICKS) {
      momentsSeen = 0;
    }
    SurfingFeatures spare = aimed;
    aimed = fired;
    fired = present;
    present = spare;
    present.read(world, enemy, fired);
    if (++momentsSeen < 3) {
      return;
    }
    listener.onMoment(aimed);
    tickWaves.pass(aimed, listener);
    tickWaves.send(aimed, fired, enemy.lastPower, enemy.firedPower > 0, enemy.coolTick);
    if (enemy.firedPower > 0) {
      add(aimed, fired.enemyX, fired.enemyY, fired.tick, enemy.firedPower, false);
    } else if (world.tick + 1 == enemy.coolTick && enemy.energy >= Physics.MIN_POWER) {
      shooter.copyFrom(enemy.body);
      shooter.step(shooter.velocity(), enemy.turnRadians);
      double power = Math.min(enemy.lastPower, enemy.energy);
      add(present, shooter.x(), shooter.y(), enemy.coolTick, power, true);
    }
  }

  private void add(
      SurfingFeatures moment, double x, double y, long tick, double power, boolean expected) {
    if (size < MOST) {
      EnemyWave shot = pool[size++];
      tickWaves.start(shot, moment, x, y, tick, power);
      shot.reset(expected);
      listener.onFired(moment, shot);
    }
  }

  private void remove(int index) {
    EnemyWave shot = pool[index];
    pool[index] = pool[--size];
    pool[size] = shot;
  }

  private void onFound(TrackedBullet bullet) {
    for (int i = 0; i < size; i++) {
      EnemyWave shot = pool[i];
      if (shot.carried(bullet)) {
        shot.found = true;
        listener.onFound(
            shot, shot.wave.offsetRadians(Math.atan2(bullet.east, bullet.north)), bullet.hit);
        return;
      }
    }
  }
}
