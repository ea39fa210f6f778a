package reprise.robot.move.duel;

import static reprise.robot.steer.Walls.inside;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import reprise.budget.WorkBound;
import reprise.robot.move.danger.DangerModel;
import reprise.robot.move.danger.DangerWeights;
import reprise.robot.steer.Order;
import reprise.robot.world.Enemy;
import reprise.robot.world.World;

/**
 * A made-up duel that runs the surfer's code before a round, so that the JVM has compiled it before
 * the first wave. It has a surfer of its own, so the robot's learns nothing.
 */
public final class SurferWarmUp {
  private static final int TICKS = 2000;

  /** Far faster than a real gun, since a new wave is the slowest thing in a cold turn. */
  private static final int TICKS_PER_SHOT = 4;

  /** The enemy rams in the first third of each stretch of this many ticks, and then backs off. */
  private static final int RAMMING_PERIOD = 300;

  private final Surfer surfer;
  private final World world = new World();
  private final Order order = new Order();
  private final Random random = new Random(1);
  private final Enemy enemy;

  /** Sets the duel up. */
  public SurferWarmUp() {
    world.setField(800, 600);
    world.me.place(100, 100, 0, 0);
    world.others = 1;
    enemy = world.meet("warm-up");
    enemy.scan(0, 600, 400, 0, 0, 3 * TICKS);
    surfer =
        new Surfer(
            world,
            new DangerModel(new DangerWeights(), TICKS),
            new WorkBound(1),
            Surfer.NO_DEADLINE,
            random);
  }

  /** Goes on with the duel for so long, unless it is over. */
  public void playSlice(int millis) {
    long deadlineNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
    while (world.tick < TICKS && System.nanoTime() - deadlineNanos < 0) {
      play();
    }
  }

  private void play() {
    world.advanceTo(world.tick + 1);
    double bearingRadians = enemy.bearingRadiansFrom(world.me);
    double velocity = world.tick % RAMMING_PERIOD < RAMMING_PERIOD / 3 ? -7 : 3;
    double x = inside(enemy.body.x() + velocity * Math.sin(bearingRadians), world.width);
    double y = inside(enemy.body.y() + velocity * Math.cos(bearingRadians), world.height);
    boolean fires = world.tick % TICKS_PER_SHOT == 0;
    double energy = enemy.energy - (fires ? 2 : 0);
    enemy.scan(world.tick, x, y, bearingRadians, velocity, energy);
    if (fires) {
      world.onFired(bearingRadians + random.nextDouble() - 0.5, 2);
    } else if (random.nextInt(4 * TICKS_PER_SHOT) == 0) {
      world.onFound(world.me.x(), world.me.y(), bearingRadians + Math.PI, 2, true);
      world.onSpent(world.tick, x, y);
    }
    surfer.watch(enemy);
    surfer.move(enemy, order);
    surfer.cover().saving(world.me, bearingRadians + random.nextDouble() - 0.5, 2);
    world.me.step(order.velocity, order.turnRadians);
  }
}
