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
 * The melee movement. It plays a {@link Leg} to each of {@link Dodging}'s points, and to points on
 * wider and narrower rings. It takes the one with the least damage to expect: from the {@link
 * MeleeWaves} on the way, and by the {@link Risk} of where it leads.
 */
public final class MinimumRisk {
  /** The search stops once a tick has taken this many steps. A tick of a leg is one. */
  public static final int STEPS = 6000;

  /** What weighing a leg against a wave and against an enemy counts, and starting a wave. */
  private static final int WAVE_STEPS = 2;

  private static final int ENEMY_STEPS = 1;
  private static final int NEW_WAVE_STEPS = 600;

  private static final double[] RADII = {Dodging.RADIUS, 110, 180, 20};

  private static final int POINTS = RADII.length * Dodging.POINTS;

  /** The legs that are played together: a whole fraction of a ring. */
  private static final int SIDE_BY_SIDE = Dodging.POINTS / 3;

  /** A goal is kept this far from the edges. */
  private static final double EDGE = 24;

  private static final double CRASH_DAMAGE = 2;

  /** Shots that we did not see are on their way to where we were. */
  private static final double LINGERING = 0.25;

  private static final double LINGERING_REACH = 50;

  /** What the place where we lingered keeps of its past at each tick. */
  private static final double KEEP = 0.9;

  private final World world;
  private final WorkBound bound;
  private final Random random;
  private final MeleeWaves waves;
  private final Risk risk;
  private final Leg[] legs = new Leg[SIDE_BY_SIDE];
  private final Candidates candidates = new Candidates(POINTS);

  private int newWaveSteps;
  private int steps;
  private boolean placed;
  private double goalX;
  private double goalY;
  private double lingeredX;
  private double lingeredY;

  /** Starts a round. */
  public MinimumRisk(World world, EnemyAims aims, WorkBound bound, Random random) {
    this.world = world;
    this.bound = bound;
    this.random = random;
    waves = new MeleeWaves(world, aims);
    risk = new Risk(world);
    for (int leg = 0; leg < legs.length; leg++) {
      legs[leg] = new Leg();
    }
  }

  /** Takes each tick of a melee. */
  public void watch() {
    if (!placed) {
      placed = true;
      goalX = lingeredX = world.me.x();
      goalY = lingeredY = world.me.y();
    }
    int before = waves.size();
    waves.update();
    newWaveSteps = NEW_WAVE_STEPS * Math.max(0, waves.size() - before);
    lingeredX += (1 - KEEP) * (world.me.x() - lingeredX);
    lingeredY += (1 - KEEP) * (world.me.y() - lingeredY);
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
    steps = newWaveSteps;
    newWaveSteps = 0;
    goalX = clear(goalX, world.width());
    goalY = clear(goalY, world.height());
    legs[0].start(world.me, goalX, goalY);
    Leg.playAll(legs, 1);
    double least = damageAlong(legs[0]);
    int first = random.nextInt(Dodging.POINTS);
    candidates.clear();
    for (int tried = 0; tried < POINTS && (tried == 0 || steps < bound.now()); tried++) {
      if (tried % SIDE_BY_SIDE == 0) {
        playLegs(first, tried);
      }
      Leg leg = legs[tried % SIDE_BY_SIDE];
      double damage = damageAlong(leg);
      candidates.add(leg.goalX, leg.goalY, damage);
      if (damage < least) {
        least = damage;
        goalX = leg.goalX;
        goalY = leg.goalY;
      }
    }
    Leg.drive(world.me, goalX, goalY, drive);
  }

  /** Paints the waves, and the points that were weighed. */
  public void paint(Canvas canvas) {
    waves.paint(canvas);
    candidates.paint(canvas);
  }

  /** The steps that the last tick took. */
  int steps() {
    return steps;
  }

  /** Plays the legs to the next few points, which lie on one ring. */
  private void playLegs(int firstPoint, int tried) {
    double radius = RADII[tried / Dodging.POINTS];
    for (int i = 0; i < SIDE_BY_SIDE; i++) {
      // Five points on, so that a search that is cut short has looked all round.
      int point = (firstPoint + 5 * (tried + i)) % Dodging.POINTS;
      legs[i].start(
          world.me,
          clear(Dodging.x(world.me, point, radius), world.width()),
          clear(Dodging.y(world.me, point, radius), world.height()));
    }
    Leg.playAll(legs, SIDE_BY_SIDE);
  }

  private double damageAlong(Leg leg) {
    for (int i = 0; i < world.enemyCount(); i++) {
      leg.stopAt(world.enemy(i).body, world.rules);
    }
    for (int i = 0; i < world.teammateCount(); i++) {
      leg.stopAt(world.teammate(i).body, world.rules);
    }
    steps += leg.ticks + WAVE_STEPS * waves.size() + ENEMY_STEPS * world.enemyCount();
    double dx = (leg.endX() - lingeredX) / LINGERING_REACH;
    double dy = (leg.endY() - lingeredY) / LINGERING_REACH;
    double later = risk.at(leg.endX(), leg.endY()) * (1 + LINGERING / (1 + dx * dx + dy * dy));
    return later + waves.damageAlong(leg) + (leg.crashes ? CRASH_DAMAGE : 0);
  }

  private double clear(double position, double side) {
    double edge = EDGE + world.border();
    return Math.max(edge, Math.min(side - edge, position));
  }
}
