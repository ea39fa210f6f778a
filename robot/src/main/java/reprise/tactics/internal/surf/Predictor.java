package reprise.tactics.internal.surf;

import org.jspecify.annotations.Nullable;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.danger.DangerModel;
import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.steer.Orbit;
import reprise.tactics.internal.wave.EnemyWave;
import reprise.tactics.internal.world.BulletShadows;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.Rules;
import reprise.tactics.internal.world.World;

/**
 * Plays a {@link Course} by the rules, a stage at a time, with the exact angles at which each wave
 * meets us. A course costs the chance of being hit on it, times its mean {@link Exposure}.
 */
final class Predictor {
  /** We learn more before a later wave comes, so a wave counts this much less for each tick. */
  private static final double DISCOUNT = 0.982;

  /** The danger that is put down to shots not yet fired: as a rule, and from a rammer. */
  private static final double LATER = 0.015;

  private static final double LATER_RAMMED = 0.4;

  /** The chance of a hit that running into a wall at full speed is held to cost. */
  private static final double CRASH = 0.15;

  /** And that a tick among the sentries is. */
  private static final double IN_BORDER = 0.03;

  /**
   * A teammate is held to stay where it was seen for this long. Touching it costs as a wall does.
   */
  private static final int TEAMMATE_TICKS = 10;

  private static final int LEAST_HORIZON = 24;
  private static final int TICKS_PER_SAMPLE = 4;

  /** A tick with a rammer in it counts as this many steps. */
  private static final int PURSUED_STEPS = 2;

  /** The waves that are surfed, soonest first, and what a hit from each counts. */
  final EnemyWave[] shots = new EnemyWave[Course.MOST_WAVES];

  final double[] weights = new double[Course.MOST_WAVES];
  int waves;

  /** The energy that a danger of 1 stands for. The enemy may die before we first surf. */
  double unit = BulletShadows.swing(Physics.MAX_POWER);

  /** The ticks played since {@link #begin}. */
  int steps;

  final PlannedPlaces places = new PlannedPlaces();

  private final World world;
  private final Orbit orbit = new Orbit();
  private final Body enemy = new Body();

  /** For each wave: the moves that we have made since its shot, and the first tick it can touch. */
  private final int[] moves = new int[Course.MOST_WAVES];

  private final int[] soonest = new int[Course.MOST_WAVES];

  /** Whether a border, a teammate, a planned place or a rammer counts in this tick. */
  private boolean hasOtherDangers;

  private long now = -1;
  private int horizon;
  private boolean pursued;
  private double border;

  Predictor(World world) {
    this.world = world;
  }

  /**
   * Starts a tick, once {@link #shots} are in place. The enemy is null once it has died. Its model
   * is given only if it rams.
   */
  void begin(@Nullable Enemy duellist, @Nullable DangerModel ofRammer, Waypoint start) {
    border = world.border();
    orbit.setField(world.width(), world.height(), border);
    now = world.tick();
    steps = 0;
    pursued = ofRammer != null && duellist != null;
    if (duellist != null) {
      enemy.copyFrom(duellist.body);
      unit = BulletShadows.swing(duellist.lastPower());
      if (ofRammer != null) {
        start.pursuit.start(duellist, now, world.rules, ofRammer);
      }
    }
    double lastTicks = 0;
    for (int wave = 0; wave < waves; wave++) {
      lastTicks = Math.max(0, shots[wave].ticksAway(world.me, now));
      weights[wave] = Math.pow(DISCOUNT, lastTicks) * BulletShadows.swing(shots[wave].power) / unit;
      start.waves[wave].copyFrom(shots[wave].wave);
      moves[wave] = shots[wave].moves(now);
      double speed = shots[wave].wave.speed();
      soonest[wave] =
          (int) (((lastTicks - 1) * speed - Rules.CONTACT) / (speed + Physics.MAX_SPEED));
    }
    hasOtherDangers = pursued || border > 0 || world.teammateCount() > 0 || places.lastTick() > now;
    lastTicks = Math.max(lastTicks, (double) (places.lastTick() - now - TICKS_PER_SAMPLE));
    horizon = Math.max(LEAST_HORIZON, ((int) lastTicks / TICKS_PER_SAMPLE + 2) * TICKS_PER_SAMPLE);
    start.me.copyFrom(world.me);
    start.lastExposure = Exposure.of(world.me, enemy, pursued, border);
  }

  /** Plays a stage of a course on from {@code from}, into the course's next mark. */
  Waypoint play(Course course, int stage, Waypoint from) {
    Waypoint at = course.marks[stage + 1];
    at.copyFrom(from, stage, waves, pursued);
    centre(stage, at);
    while (!isOver(stage, at) && at.tick < Course.MOST_TICKS) {
      step(course, stage, at);
    }
    if (stage < waves) {
      at.low = at.waves[stage].lowRadians();
      at.high = at.waves[stage].highRadians();
      at.danger += weights[stage] * shots[stage].chanceBetween(at.low, at.high);
    }
    count(from, at);
    return at;
  }

  /** Counts the stage between two marks as played. */
  void count(Waypoint from, Waypoint to) {
    steps += TICKS_PER_SAMPLE + (to.tick - from.tick) * (pursued ? PURSUED_STEPS : 1);
  }

  /** The cost of a course that goes on as it is now, and meets some more danger. */
  double cost(Waypoint at, double moreDanger) {
    int samplesLeft = Math.max(0, horizon / TICKS_PER_SAMPLE - at.tick / TICKS_PER_SAMPLE);
    return ((pursued ? LATER_RAMMED : LATER) + at.danger + moreDanger)
        * (at.exposure + samplesLeft * at.lastExposure);
  }

  /** About how long a stage lasts from a mark on. */
  int ticksOf(int stage, Waypoint from) {
    double ticks =
        stage < waves ? shots[stage].ticksAway(from.me, now + from.tick) + 2 : horizon - from.tick;
    return (int) Math.max(1, ticks);
  }

  /** Writes a course's order at some point of a stage. */
  void steer(Course course, int stage, Waypoint at, Drive out) {
    centre(stage, at);
    double speed = course.aim(at.tick, orbit, at.me);
    out.steerExactly(at.me, orbit.east(), orbit.north(), speed);
  }

  boolean hasBegun(long tick) {
    return now == tick;
  }

  boolean isPursued() {
    return pursued;
  }

  /** A stage circles the origin of its wave, and otherwise the enemy. */
  private void centre(int stage, Waypoint at) {
    if (stage < waves && !pursued) {
      orbit.setCentre(shots[stage].wave.x(), shots[stage].wave.y());
    } else {
      orbit.setCentre(enemy(at).x(), enemy(at).y());
    }
  }

  private boolean isOver(int stage, Waypoint at) {
    if (stage == waves) {
      return at.tick >= horizon && !(pursued && at.pursuit.isFlying());
    }
    boolean passed = false;
    // The stage's own wave comes last.
    for (int wave = waves - 1; wave >= stage; wave--) {
      passed = at.tick >= soonest[wave] && at.waves[wave].sweep(at.me, moves[wave] + at.tick);
    }
    return passed;
  }

  private void step(Course course, int stage, Waypoint at) {
    Body me = at.me;
    double speed = Math.abs(me.velocity());
    double east = me.east();
    double north = me.north();
    double wantedSpeed = course.aim(at.tick, orbit, me);
    if (me.stepAlong(orbit.east(), orbit.north(), wantedSpeed)) {
      at.danger += CRASH * speed / Physics.MAX_SPEED;
    }
    at.tick++;
    if (hasOtherDangers) {
      // The sine of the turn that the rules allowed, which is as good as the turn.
      addOtherDangers(at, me.east() * north - me.north() * east);
      centre(stage, at);
    }
    if (at.tick % TICKS_PER_SAMPLE == 0 && at.tick <= horizon) {
      at.lastExposure = Exposure.of(me, enemy(at), pursued, border);
      at.exposure += at.lastExposure;
    }
  }

  private void addOtherDangers(Waypoint at, double turnRadians) {
    if (border > 0 && at.me.wallDistance() < border) {
      at.danger += IN_BORDER;
    }
    for (int i = 0; i < world.teammateCount() && at.tick <= TEAMMATE_TICKS; i++) {
      Body mate = world.teammate(i).body;
      at.danger += world.rules.touch(mate.x() - at.me.x(), mate.y() - at.me.y()) ? CRASH : 0;
    }
    at.danger += places.danger(now + at.tick, at.me);
    if (pursued) {
      at.danger += at.pursuit.step(at.me, turnRadians, at.tick, world.rules);
    }
  }

  private Body enemy(Waypoint at) {
    return pursued ? at.pursuit.body : enemy;
  }
}
