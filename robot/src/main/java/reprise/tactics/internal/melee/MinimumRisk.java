package reprise.tactics.internal.melee;

import java.util.Random;
import reprise.budget.WorkBound;
import reprise.tactics.internal.steer.Candidates;
import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.wave.EnemyWaves;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;
import reprise.turn.Canvas;

/**
 * The melee movement. In each tick it plays its {@link Plan} and some random rivals, and keeps the
 * one with the least damage to expect: from the {@link MeleeWaves} and the {@link FriendlyFire} on
 * the way, and by the {@link Risk} of where it leads.
 */
public final class MinimumRisk {
  /** The search stops once a tick has taken this many steps. A tick of a route is one. */
  public static final int STEPS = 1400;

  /** What weighing a route against a wave and against a robot counts, and starting a wave. */
  private static final int WAVE_STEPS = 2;

  private static final int ROBOT_STEPS = 1;
  private static final int NEW_WAVE_STEPS = 300;

  /** The routes that are played together. */
  private static final int SIDE_BY_SIDE = 6;

  private static final int MOST_ROUTES = 6 * SIDE_BY_SIDE;

  /** A point is kept this far from the edges. */
  private static final double EDGE = 24;

  private static final double CRASH_DAMAGE = 2;

  /** A route's risk is the mean of that at its places after these ticks. */
  private static final int[] RISK_TICKS = {14, 28, Route.MOST_TICKS};

  private final World world;
  private final WorkBound bound;
  private final Random random;
  private final MeleeWaves waves;
  private final FriendlyFire friendlyFire;
  private final Risk risk;
  private final Plan best = new Plan();
  private final Route[] routes = new Route[SIDE_BY_SIDE];
  private final Candidates candidates = new Candidates(MOST_ROUTES);

  private int newWaveSteps;
  private int steps;
  private boolean placed;

  /** Starts a round. */
  public MinimumRisk(World world, EnemyAims aims, WorkBound bound, Random random) {
    this.world = world;
    this.bound = bound;
    this.random = random;
    waves = new MeleeWaves(world, aims);
    friendlyFire = new FriendlyFire(world);
    risk = new Risk(world);
    for (int route = 0; route < routes.length; route++) {
      routes[route] = new Route();
    }
  }

  /** Takes each tick of a melee. */
  public void watch() {
    if (!placed) {
      placed = true;
      best.goTo(world.me.x(), world.me.y());
    }
    int before = waves.size();
    waves.update();
    newWaveSteps = NEW_WAVE_STEPS * Math.max(0, waves.size() - before);
  }

  /** Leaves the waves in the air to a duel's surfer, with that of a shot which it has missed. */
  public void handOver(EnemyWaves heir) {
    Enemy duellist = world.duellist();
    if (duellist != null && heir.missedShot()) {
      waves.follow(duellist);
    }
    waves.handOver(heir);
  }

  /** Writes this tick's order. */
  public void move(Drive drive) {
    risk.prepare();
    friendlyFire.prepare();
    steps = newWaveSteps;
    newWaveSteps = 0;
    best.advance();
    candidates.clear();
    double least = Double.POSITIVE_INFINITY;
    for (int tried = 0; tried < MOST_ROUTES && (tried == 0 || steps < bound.now()); ) {
      for (Route route : routes) {
        if (tried++ == 0) {
          route.plan.copyFrom(best);
        } else {
          route.plan.draw(best, world.me, random);
        }
        route.plan.keepInside(EDGE + world.border(), world.width(), world.height());
      }
      Route.playAll(world.me, routes);
      for (Route route : routes) {
        double damage = damageAlong(route);
        candidates.add(route.plan.lastX, route.plan.lastY, damage);
        if (damage < least) {
          least = damage;
          best.copyFrom(route.plan);
        }
      }
    }
    Route.drive(world.me, best, 0, drive);
  }

  /** Paints the waves, and the ends of the plans that were weighed. */
  public void paint(Canvas canvas) {
    waves.paint(canvas);
    candidates.paint(canvas);
  }

  /** The steps that the last tick took. */
  int steps() {
    return steps;
  }

  private double damageAlong(Route route) {
    int robots = world.enemyCount() + world.teammateCount();
    steps += route.ticks + WAVE_STEPS * waves.size() + ROBOT_STEPS * robots;
    for (int i = 0; i < world.enemyCount(); i++) {
      route.stopAt(world.enemy(i).body, world.rules);
    }
    for (int i = 0; i < world.teammateCount(); i++) {
      route.stopAt(world.teammate(i).body, world.rules);
    }
    double later = 0;
    for (int tick : RISK_TICKS) {
      later += risk.at(route.xs[route.step(tick)], route.ys[route.step(tick)]);
    }
    return later / RISK_TICKS.length
        + waves.damageAlong(route)
        + friendlyFire.damageAlong(route)
        + (route.crashes ? CRASH_DAMAGE : 0);
  }
}
