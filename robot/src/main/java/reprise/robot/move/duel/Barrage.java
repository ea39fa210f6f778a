package reprise.robot.move.duel;

import org.jspecify.annotations.Nullable;
import reprise.robot.world.Enemy;
import reprise.robot.world.Shot;
import reprise.robot.world.World;

/** The enemy's waves in the air. It starts them, follows them, and teaches the forecast. */
final class Barrage {
  /** A shot beyond these is not dodged. Only a huge field or a fast gun has so many. */
  private static final int MOST_WAVES = 16;

  /** A wave that has left our middle this many ticks behind is too late to dodge. */
  private static final double LATEST_TICKS = 0.5;

  /** Those in the air, then spare ones. */
  private final Incoming[] pool = new Incoming[MOST_WAVES];

  private final SimpleAims simpleAims = new SimpleAims();
  private final Forecast forecast = new Forecast();

  // The last three moments in which we saw the enemy.
  private Moment present = new Moment();
  private Moment fired = new Moment();
  private Moment aimed = new Moment();

  private int momentsSeen;
  private int size;

  Barrage() {
    for (int i = 0; i < pool.length; i++) {
      pool[i] = new Incoming();
    }
  }

  void newRound(World world) {
    simpleAims.newRound(world.width, world.height);
    momentsSeen = 0;
    size = 0;
  }

  /** Takes a tick. The enemy is null once it has died. */
  void update(World world, @Nullable Enemy enemy) {
    if (enemy != null && enemy.tick == world.tick) {
      watch(world, enemy);
    }
    for (int i = 0; i < world.foundShotCount; i++) {
      onFound(world.foundShots[i]);
    }
    for (int i = size - 1; i >= 0; i--) {
      Incoming shot = pool[i];
      // One tick late, since a bullet that hits in its last step is reported in the next tick.
      if (shot.passed) {
        forecast.onPassed(shot);
        pool[i] = pool[--size];
        pool[size] = shot;
      } else {
        shot.passed = shot.meet(world.me, world.tick);
      }
    }
  }

  /** The live wave that reaches us first, other than {@code besides}, with its danger known. */
  @Nullable Incoming next(World world, @Nullable Incoming besides, int withinTicks) {
    Incoming next = null;
    double soonest = withinTicks;
    for (int i = 0; i < size; i++) {
      double ticks = pool[i].ticksAway(world.me, world.tick);
      if (!pool[i].found && !pool[i].equals(besides) && ticks > -LATEST_TICKS && ticks < soonest) {
        soonest = ticks;
        next = pool[i];
      }
    }
    if (next != null) {
      forecast.foresee(next, world);
    }
    return next;
  }

  int size() {
    return size;
  }

  Incoming get(int index) {
    return pool[index];
  }

  private void watch(World world, Enemy enemy) {
    Moment spare = aimed;
    aimed = fired;
    fired = present;
    present = spare;
    present.read(world, enemy, fired);
    if (++momentsSeen < 3) {
      return;
    }
    simpleAims.watch(aimed);
    if (enemy.firedPower > 0 && size < MOST_WAVES) {
      Incoming shot = pool[size++];
      shot.start(aimed, fired, enemy.firedPower);
      simpleAims.aim(aimed, shot);
    }
  }

  private void onFound(Shot bullet) {
    for (int i = 0; i < size; i++) {
      Incoming shot = pool[i];
      if (shot.carried(bullet)) {
        shot.found = true;
        forecast.onFound(
            shot, shot.wave.offsetOf(shot.wave.x + bullet.east, shot.wave.y + bullet.north));
        return;
      }
    }
  }
}
