package reprise.tactics.internal.surf;

import java.util.Random;
import org.jspecify.annotations.Nullable;
import reprise.budget.WorkBound;
import reprise.tactics.internal.danger.DangerModel;
import reprise.tactics.internal.danger.DangerModels;
import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.wave.EnemyWaves;
import reprise.tactics.internal.world.BulletShadows;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.PlannedPath;
import reprise.tactics.internal.world.World;
import reprise.turn.Canvas;

/**
 * The duel movement of one round: wave surfing. A drop in the enemy's energy starts a wave, a
 * {@link DangerModel} says where on it the bullet may be, and a {@link Planner} finds the way that
 * meets the least of that. Work is counted in steps played, and a skipped turn lowers its bound.
 */
public final class Surfer {
  /** The search stops once a tick has taken this many steps. */
  public static final int STEPS = 1800;

  /** A tick that works out a wave's danger plays so many fewer. */
  private static final int DANGER_STEPS = 900;

  /** No wave further away than this is surfed. */
  private static final int HORIZON_TICKS = 60;

  /** An enemy is ramming if it has lately come at us this fast, and is this near. */
  private static final double RAMMING_SPEED = 4;

  private static final double RAMMING_DISTANCE = 400;

  /** What the speed of the chase keeps of its past at each tick. */
  private static final double KEEP = 0.95;

  private final World world;
  private final DangerModels models;
  private final WorkBound bound;
  private final EnemyWaves waves;
  private final Predictor predictor;
  private final ShadowValue shadowValue;
  private final Planner planner;
  private final PlannedPath plan;

  /** That of the duel's enemy, once we have seen who that is. */
  private @Nullable DangerModel dangerModel;

  private double chase;

  /** Starts a round. Only the danger models and the bound on work last from one to the next. */
  public Surfer(World world, DangerModels models, WorkBound bound, Random random) {
    this.world = world;
    this.models = models;
    this.bound = bound;
    waves = new EnemyWaves(world);
    predictor = new Predictor(world);
    shadowValue = new ShadowValue(world, predictor);
    planner = new Planner(predictor, shadowValue, random);
    plan = new CoursePath(world, predictor, planner);
  }

  /**
   * Takes each tick of a duel, whether we surf in it or not. The enemy is null once it has died.
   */
  public void watch(@Nullable Enemy duellist) {
    if (dangerModel == null && duellist != null && duellist.tick() == world.tick()) {
      dangerModel = models.of(duellist.name);
      dangerModel.newRound(world.width(), world.height());
      waves.setListener(dangerModel);
    }
    waves.update(world, duellist);
    if (duellist != null) {
      chase += (1 - KEEP) * (duellist.body.advancingVelocity(world.me.x(), world.me.y()) - chase);
    }
  }

  /** Writes this tick's order. */
  public void move(@Nullable Enemy duellist, Drive drive) {
    predictor.waves = waves.coming(world, HORIZON_TICKS, predictor.shots);
    if (duellist == null && predictor.waves == 0) {
      drive.stop();
      return;
    }
    boolean busy =
        duellist != null && (duellist.firedPower() > 0 || duellist.coolTick() == world.tick() + 1);
    // One wave a tick, the soonest first.
    for (int wave = 0; wave < predictor.waves && !busy; wave++) {
      busy =
          dangerModel != null
              && !predictor.shots[wave].rough
              && dangerModel.refresh(predictor.shots[wave]);
    }
    predictor.begin(
        duellist, duellist != null && isRamming(duellist) ? dangerModel : null, planner.start());
    planner.plan(bound.now() - (busy ? DANGER_STEPS : 0), drive);
  }

  /** Returns the waves in the air. */
  public EnemyWaves waves() {
    return waves;
  }

  /** Returns the worth of bullet shadows on this tick's course. */
  public BulletShadows shadows() {
    return shadowValue;
  }

  /** Returns this tick's course. */
  public PlannedPath path() {
    return plan;
  }

  /** Paints the waves by their danger, and the course. */
  public void paint(Canvas canvas) {
    waves.paint(canvas, world.tick());
    if (predictor.hasBegun(world.tick()) && world.enemiesAlive() > 0) {
      planner.paint(canvas);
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
