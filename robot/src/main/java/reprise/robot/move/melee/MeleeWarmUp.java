package reprise.robot.move.melee;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import reprise.robot.steer.Order;
import reprise.robot.world.Enemy;
import reprise.robot.world.World;

/**
 * A made-up melee that runs the movement's code before a round, so that the JVM has compiled it
 * before the first shots. It has a movement of its own, so the robot's learns nothing.
 */
public final class MeleeWarmUp {
  private static final int TICKS = 600;
  private static final int ENEMIES = 6;
  private static final int TICKS_PER_SHOT = 15;

  private final World world = new World();
  private final Order order = new Order();
  private final MinimumRisk movement;

  /** Sets the melee up. */
  public MeleeWarmUp() {
    world.setField(800, 600);
    world.me.place(100, 100, 0, 0);
    world.others = ENEMIES;
    for (int i = 0; i < ENEMIES; i++) {
      world.meet(Integer.toString(i)).scan(0, 100 + 120 * i, 500 - 70 * i, 0, 0, TICKS);
    }
    movement = new MinimumRisk(world, new EnemyAims(), MinimumRisk.NANOS, new Random(1));
  }

  /** Goes on with the melee for so long, unless it is over. */
  public void playSlice(int millis) {
    long deadlineNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
    while (world.tick < TICKS && System.nanoTime() - deadlineNanos < 0) {
      play();
    }
  }

  private void play() {
    world.advanceTo(world.tick + 1);
    Enemy enemy = world.enemy((int) (world.tick % ENEMIES));
    boolean fires = world.tick - enemy.firedTick > TICKS_PER_SHOT;
    enemy.scan(world.tick, enemy.body.x(), enemy.body.y(), 0, 0, enemy.energy - (fires ? 2 : 0));
    if (world.tick % TICKS_PER_SHOT == 0) {
      double headingRadians = enemy.bearingRadiansFrom(world.me) + Math.PI;
      world.onFound(world.me.x(), world.me.y(), headingRadians, 2, true);
    }
    movement.watch();
    movement.move(order);
    world.me.step(order.velocity, order.turnRadians);
  }
}
