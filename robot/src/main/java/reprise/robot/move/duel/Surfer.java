package reprise.robot.move.duel;

import java.awt.Graphics2D;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import reprise.budget.WorkBound;
import reprise.robot.move.danger.DangerModel;
import reprise.robot.move.wave.EnemyWaves;
import reprise.robot.steer.Order;
import reprise.robot.world.Cover;
import reprise.robot.world.Enemy;
import reprise.robot.world.Plan;
import reprise.robot.world.World;

/**
 * The duel movement of one round: wave surfing. A drop in the enemy's energy starts a wave, a
 * {@link DangerModel} says where on it the bullet may be, and a {@link Planner} finds the way that
 * meets the least of that. Work is counted in steps played, and a skipped turn lowers its bound.
 */
public final class Surfer {
  /** The search stops once a tick has taken this many steps. */
  public static final int STEPS = 1800;

  /** It also stops after this long, which only code that is not yet compiled should take. */
  public static final long NANOS = 380_000;

  static final long NO_DEADLINE = Long.MAX_VALUE / 2;

  /** Working out a wave's danger takes about as long as this many. */
  private static final int DANGER_STEPS = 900;

  /** No wave further away than this is surfed. */
  private static final int HORIZON_TICKS = 60;

  /** An enemy is ramming if it has lately come at us this fast, and is this near. */
  private static final double RAMMING_SPEED = 4;

  private static final double RAMMING_DISTANCE = 400;

  /** What the speed of the chase keeps of its past at each tick. */
  private static final double KEEP = 0.95;

  private final World world;
  private final DangerModel dangerModel;
  private final WorkBound bound;
  private final EnemyWaves waves;
  private final Predictor predictor;
  private final ShadowValue shadowValue;
  private final Planner planner;
  private final Plan plan;
  private final long mostNanos;
  private long startNanos;
  private double chase;

  /** Starts a round. Only the danger model and the bound on work last from one to the next. */
  public Surfer(
      World world, DangerModel dangerModel, WorkBound bound, long mostNanos, Random random) {
    this.mostNanos = mostNanos;
    this.world = world;
    this.dangerModel = dangerModel;
    this.bound = bound;
    dangerModel.newRound(world.width, world.height);
    waves = new EnemyWaves(world, dangerModel);
    predictor = new Predictor(world, dangerModel);
    shadowValue = new ShadowValue(world, predictor);
    planner = new Planner(predictor, shadowValue, random);
    plan = new CoursePlan(world, predictor, planner);
  }

  /**
   * Takes each tick of a duel, whether we surf in it or not. The enemy is null once it has died.
   */
  public void watch(@Nullable Enemy duellist) {
    startNanos = System.nanoTime();
    bound.onTick();
    waves.update(world, duellist);
    if (duellist != null) {
      chase += (1 - KEEP) * (duellist.body.advancingVelocity(world.me.x(), world.me.y()) - chase);
    }
  }

  /** Writes this tick's order. */
  public void move(@Nullable Enemy duellist, Order order) {
    predictor.waves = waves.coming(world, HORIZON_TICKS, predictor.shots);
    if (duellist == null && predictor.waves == 0) {
      order.stop();
      return;
    }
    boolean busy =
        duellist != null && (duellist.firedPower > 0 || duellist.coolTick == world.tick + 1);
    // One wave a tick, the soonest first.
    for (int wave = 0; wave < predictor.waves && !busy; wave++) {
      busy = dangerModel.refresh(predictor.shots[wave]);
    }
    predictor.begin(world, duellist, duellist != null && isRamming(duellist), planner.start());
    planner.plan(bound.now() - (busy ? DANGER_STEPS : 0), startNanos + mostNanos, order);
  }

  /** Returns the worth of bullet shadows on this tick's course. */
  public Cover cover() {
    return shadowValue;
  }

  /** Returns this tick's course. */
  public Plan plan() {
    return plan;
  }

  /** Paints the waves by their danger, and the course. */
  public void paint(Graphics2D graphics) {
    waves.paint(graphics, world.tick);
    if (predictor.steps > 0 && world.others > 0) {
      planner.paint(graphics);
    }
  }

  boolean isRamming(Enemy duellist) {
    return chase > RAMMING_SPEED && duellist.distanceFrom(world.me) < RAMMING_DISTANCE;
  }

  /** The steps that the last tick played. */
  int steps() {
    return predictor.steps;
  }
}
