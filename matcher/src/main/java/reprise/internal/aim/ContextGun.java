package reprise.internal.aim;

import reprise.internal.physics.Body;
import reprise.internal.physics.Wave;
import reprise.match.FrameLog;

/** Replays the moments whose {@link Context} was most like the present one, in any mirror. */
final class ContextGun extends ReplayGun {
  /** Against random movement, hits rise with the paths up to about this many. */
  private static final int PATHS = 200;

  private static final int RECENT_PATHS = 32;
  private static final int RECENT_FRAMES = 10_000;

  /** The search gets at most this share of the gun's work, and the replays get the rest. */
  private static final double SEARCH_SHARE = 0.5;

  /** Turns a weight into an int. At the largest weights, a distance still fits one. */
  private static final int WEIGHT_SCALE = 64;

  /** What a {@link Leap} usually costs. */
  private static final int PATH_WORK = Budget.PATH + 10 * Budget.STEP;

  /** A path this far beyond the walls is blocked, and one this far is blocked all the way. */
  private static final float BLOCKED_UNITS = 10;

  private static final float BLOCKED_FOR_UNITS = 250;

  private final Nearest nearest;
  private final Leap leap;
  private final boolean mirrors;
  private final int[] weights = new int[Context.FEATURES];

  ContextGun(Role role, Memory memory, Settings settings) {
    super(
        role,
        memory,
        settings,
        !settings.has(Part.MANY_PATHS) ? 1 : role == Role.RECENT ? RECENT_PATHS : PATHS);
    nearest = new Nearest(memory.history.log, frames.length);
    leap = new Leap(memory.trail);
    mirrors = settings.has(Part.MIRRORS);
  }

  @Override
  int search(int horizon, int work, Budget budget) {
    FrameLog log = memory.history.log;
    int span = role == Role.RECENT ? Math.min(RECENT_FRAMES, log.size()) : log.size();
    long first = log.newest() + 1 - Math.min(span, (int) (work * SEARCH_SHARE));
    first = first > log.oldest() ? ContextLog.cheapStart(first, log.newest()) : first;
    int searched = (int) (log.newest() + 1 - first);
    int wanted = Math.min(frames.length, (work - searched) / PATH_WORK);
    if (wanted <= 0) {
      return 0;
    }
    for (int feature = 0; feature < weights.length; feature++) {
      weights[feature] = (int) (metric.weights[feature] * WEIGHT_SCALE);
    }
    int ageWeight = (int) (metric.weights[Paths.AGE] * WEIGHT_SCALE * (Context.LEVELS - 1));

    nearest.reset(wanted, horizon);
    memory.contexts.search(
        memory.context.features, weights, ageWeight, first, log.newest() - horizon, nearest);
    budget.spend(searched);
    for (int i = 0; i < nearest.size(); i++) {
      frames[i] = nearest.frame(i);
    }
    return nearest.size();
  }

  @Override
  int mirror(long frame) {
    return mirrors ? memory.contexts.mirror(frame) ^ memory.context.mirror : 0;
  }

  @Override
  void advance(long frame, int moves, Body enemy, Body body) {
    leap.face(frame, mirror(frame));
    leap.place(moves, enemy, body);
  }

  @Override
  int leastWork(int horizon) {
    return PATH_WORK;
  }

  @Override
  int replay(long frame, int horizon, Body enemy, Wave wave, int work, Paths paths) {
    // An enemy that draws back outlasts the horizon.
    int longer = Math.min(Replay.MAX_STEPS, horizon + horizon / 2);
    leap.replay(
        frame,
        memory.history.log.canReplay(frame, longer) ? longer : horizon,
        mirror(frame),
        enemy,
        wave,
        Math.min(Replay.MAX_STEPS, (work - Budget.PATH) / Budget.STEP));
    float beyond = doubtsWalls ? (float) leap.beyondWalls : 0;
    paths.differences[paths.next() + Paths.BLOCKED] = BLOCKED * Math.min(1, beyond / BLOCKED_UNITS);
    paths.differences[paths.next() + Paths.BLOCKED_FOR] = Math.min(1, beyond / BLOCKED_FOR_UNITS);
    return Budget.PATH + Budget.STEP * leap.steps;
  }
}
