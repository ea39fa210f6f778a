package reprise.tactics.internal.melee;

import java.util.Arrays;
import reprise.physics.Physics;
import reprise.tactics.internal.wave.EnemyWave;
import reprise.tactics.internal.wave.EnemyWaves;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.Shot;
import reprise.tactics.internal.world.World;
import reprise.turn.BulletEvent;
import reprise.turn.Canvas;

/** The waves of all enemies, and the damage that they would do along a {@link Route}. */
final class MeleeWaves {
  private static final int MOST = 40;

  /** We will have chosen anew before a far wave comes, so it counts half after this many ticks. */
  private static final double HALF_TICKS = 25;

  /** A wave that is further off than this is not weighed yet. */
  private static final double HORIZON_TICKS = 55;

  private final World world;
  private final EnemyAims aims;
  private final MeleeWave[] waves = new MeleeWave[MOST];

  /** For each wave, the ticks until it reaches where we are. */
  private final double[] ticksLeft = new double[MOST];

  private int size;

  MeleeWaves(World world, EnemyAims aims) {
    this.world = world;
    this.aims = aims;
    for (int wave = 0; wave < waves.length; wave++) {
      waves[wave] = new MeleeWave(world.rules);
    }
  }

  /** Takes a tick. */
  void update() {
    for (int i = 0; i < world.enemyCount(); i++) {
      follow(world.enemy(i));
    }
    for (BulletEvent bullet : world.foundBullets()) {
      onFound(bullet);
    }
    for (int i = size - 1; i >= 0; i--) {
      ticksLeft[i] = waves[i].ticksTo(world.me.x(), world.me.y(), world.tick());
      if (ticksLeft[i] < 1) {
        waves[i].onMet(world.me);
      }
      if (ticksLeft[i] < -Shot.ROUGH_TICK_DOUBT) {
        remove(i);
      }
    }
  }

  /** The waves in the air. */
  int size() {
    return size;
  }

  /** The damage to expect if we drive a route and stay at its end. */
  double damageAlong(Route route) {
    double damage = 0;
    long now = world.tick();
    for (int i = 0; i < size; i++) {
      MeleeWave wave = waves[i];
      double ticks = ticksLeft[i];
      if (ticks > -1 && ticks < HORIZON_TICKS) {
        int guess = route.step(ticks - 1);
        ticks = wave.ticksTo(route.xs[guess], route.ys[guess], now);
        int better = route.step(ticks - 1);
        if (better != guess) {
          ticks = wave.ticksTo(route.xs[better], route.ys[better], now);
        }
        // A bullet moves before a robot does.
        double reach = wave.halfWidthTicks();
        int first = route.step(ticks - reach);
        int last = route.step(ticks + reach - 1);
        double met = wave.damage(route.xs[first], route.ys[first], route.xs[last], route.ys[last]);
        double far = ticksLeft[i] / HALF_TICKS;
        damage += met / (1 + far * far);
      }
    }
    return damage;
  }

  /** Leaves every wave that can still hit us to a duel's surfer, the soonest first. */
  void handOver(EnemyWaves heir) {
    while (size > 0) {
      int soonest = 0;
      for (int i = 1; i < size; i++) {
        soonest = ticksLeft[i] < ticksLeft[soonest] ? i : soonest;
      }
      EnemyWave shot = ticksLeft[soonest] > 0 ? heir.takeOver(waves[soonest], world.me) : null;
      if (shot != null) {
        waves[soonest].writeDanger(shot);
      }
      remove(soonest);
    }
  }

  void paint(Canvas canvas) {
    for (int i = 0; i < size; i++) {
      waves[i].paint(canvas, world.tick());
    }
  }

  /** Starts a wave if this tick's scan of an enemy shows a shot. */
  void follow(Enemy enemy) {
    if (!world.isJustScanned(enemy)) {
      return;
    }
    if (enemy.firedPower() > 0) {
      double flight = enemy.distanceFrom(world.me) / Physics.bulletSpeed(enemy.firedPower());
      if (size == MOST) {
        dropOneBeyond(flight);
      }
      if (size < MOST) {
        ticksLeft[size] = flight;
        waves[size++].fire(world, enemy, aims.of(enemy.name));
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

  private void onFound(BulletEvent bullet) {
    MeleeWave wave = Shot.of(bullet, world.tick(), waves, size);
    if (wave != null) {
      if (bullet.kind() == BulletEvent.Kind.THEIRS_HIT_US) {
        wave.onHit(bullet, world.me);
      }
      remove(Arrays.asList(waves).indexOf(wave));
    }
  }

  private void remove(int index) {
    MeleeWave wave = waves[index];
    waves[index] = waves[--size];
    waves[size] = wave;
    ticksLeft[index] = ticksLeft[size];
  }
}
