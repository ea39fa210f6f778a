package reprise.tactics.internal.wave;

import org.jspecify.annotations.Nullable;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.Shot;
import reprise.tactics.internal.world.World;
import reprise.turn.BulletEvent;
import reprise.turn.Canvas;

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

  private final TickWaves tickWaves;
  private final Body shooter = new Body();

  // The last three moments in which we saw the enemy.
  private SurfingFeatures present = new SurfingFeatures();
  private SurfingFeatures fired = new SurfingFeatures();
  private SurfingFeatures aimed = new SurfingFeatures();

  private int momentsSeen;
  private int size;
  private boolean missedShot;
  private @Nullable WaveListener listener;

  /** Starts a round. */
  public EnemyWaves(World world) {
    tickWaves = new TickWaves(world.width(), world.height());
    for (int i = 0; i < pool.length; i++) {
      pool[i] = new EnemyWave(i);
    }
  }

  /** Sets who learns from the waves. Until then, it follows only those that it is handed. */
  public void setListener(WaveListener listener) {
    this.listener = listener;
  }

  /** Takes a tick. The enemy is null once it has died. */
  public void update(World world, @Nullable Enemy enemy) {
    missedShot = false;
    boolean seen = enemy != null && enemy.tick() == world.tick();
    for (int i = size - 1; i >= 0; i--) {
      if (pool[i].expected
          && (world.tick() > pool[i].tick || (enemy != null && enemy.firedPower() > 0))) {
        remove(i);
      }
    }
    if (enemy != null && seen && listener != null) {
      watch(world, enemy, listener);
    }
    for (BulletEvent bullet : world.foundBullets()) {
      onFound(bullet, world.tick());
    }
    for (int i = size - 1; i >= 0; i--) {
      EnemyWave shot = pool[i];
      // One tick late, since a bullet that hits in its last step is reported in the next tick.
      if (shot.passed) {
        if (shot.real && !shot.rough && listener != null) {
          listener.onPassed(shot);
        }
        remove(i);
      } else {
        shot.meet(world.me, world.tick());
      }
    }
  }

  /** Returns whether this tick showed a shot that has no wave, as the scans before it had a gap. */
  public boolean missedShot() {
    return missedShot;
  }

  /**
   * Starts a wave for a shot that was only roughly seen, and returns it for its danger to be filled
   * in. It teaches the listener nothing. With no room for it, this returns null.
   */
  public @Nullable EnemyWave takeOver(Shot rough, Body me) {
    if (size == MOST) {
      return null;
    }
    EnemyWave shot = pool[size++];
    shot.set(rough.shooter, rough.tick, rough.x, rough.y, rough.power);
    shot.wave.start(rough.x, rough.y, rough.power, 0, me);
    shot.reset(rough.shooter, false, true);
    return shot;
  }

  /** Writes the waves that can still hit us, soonest first and shaded, and returns how many. */
  public int coming(World world, int withinTicks, EnemyWave[] out) {
    int count = 0;
    for (int i = 0; i < size; i++) {
      EnemyWave shot = pool[i];
      double ticks = shot.ticksAway(world.me, world.tick());
      if (!shot.found && !shot.passed && ticks < withinTicks) {
        int place = count;
        for (; place > 0 && out[place - 1].ticksAway(world.me, world.tick()) > ticks; place--) {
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
  public void paint(Canvas canvas, long tick) {
    for (int i = 0; i < size; i++) {
      WavePainter.paint(canvas, pool[i], tick);
    }
  }

  private void watch(World world, Enemy enemy, WaveListener listener) {
    if (world.tick() - present.tick > LONGEST_GAP_TICKS) {
      momentsSeen = 0;
    }
    SurfingFeatures spare = aimed;
    aimed = fired;
    fired = present;
    present = spare;
    present.read(world, enemy, fired);
    if (++momentsSeen < 3) {
      missedShot = enemy.firedPower() > 0;
      return;
    }
    listener.onMoment(aimed);
    tickWaves.pass(aimed, listener);
    tickWaves.send(aimed, fired, enemy.lastPower(), enemy.firedPower() > 0, enemy.coolTick());
    if (enemy.firedPower() > 0) {
      add(aimed, enemy.name, fired.enemyX, fired.enemyY, fired.tick, enemy.firedPower(), false);
    } else if (world.tick() + 1 == enemy.coolTick() && enemy.energy() >= Physics.MIN_POWER) {
      shooter.copyFrom(enemy.body);
      shooter.replay(shooter.velocity(), enemy.turnRadians());
      double power = Math.min(enemy.lastPower(), enemy.energy());
      add(present, enemy.name, shooter.x(), shooter.y(), enemy.coolTick(), power, true);
    }
  }

  private void add(
      SurfingFeatures moment,
      String name,
      double x,
      double y,
      long tick,
      double power,
      boolean expected) {
    if (size < MOST && listener != null) {
      EnemyWave shot = pool[size++];
      tickWaves.start(shot, moment, x, y, tick, power);
      shot.reset(name, expected, false);
      listener.onFired(moment, shot);
    }
  }

  private void remove(int index) {
    EnemyWave shot = pool[index];
    pool[index] = pool[--size];
    pool[size] = shot;
  }

  private void onFound(BulletEvent bullet, long now) {
    EnemyWave shot = Shot.of(bullet, now, pool, size);
    if (shot != null) {
      shot.found = true;
      if (!shot.rough && listener != null) {
        boolean hit = bullet.kind() == BulletEvent.Kind.THEIRS_HIT_US;
        listener.onFound(shot, shot.wave.offsetRadians(bullet.headingRadians()), hit);
      }
    }
  }
}
