package reprise.internal.aim;

import reprise.internal.physics.Body;
import reprise.internal.physics.Wave;

/** A virtual gun that finds matches, replays each, and weighs the paths by its {@link Metric}. */
abstract class ReplayGun {
  /** Brings the mere fact of a wall in the way to the size of the other differences. */
  static final float BLOCKED = 0.2f;

  final Role role;
  final Memory memory;
  final Metric metric;
  final boolean doubtsWalls;

  /** The matches of the last {@link #search}. */
  final long[] frames;

  private final int mostPaths;

  ReplayGun(Role role, Memory memory, Settings settings, int mostMatches) {
    this.role = role;
    this.memory = memory;
    metric =
        new Metric(settings.classic ? new float[Paths.DIFFERENCES] : Priors.of(role), mostMatches);
    frames = new long[mostMatches];
    mostPaths = settings.has(Part.MANY_PATHS) ? mostMatches : 1;
    doubtsWalls = settings.has(Part.WALL_DOUBT);
  }

  /**
   * Fills {@link #frames}, pays for the search, and returns the number of matches.
   *
   * @param work what the search and the replays may cost together
   */
  abstract int search(int horizon, int work, Budget budget);

  /** The work below which a replay is not worth starting. */
  abstract int leastWork(int horizon);

  /**
   * Leaves the wave with the offsets that hit a match's path, writes the differences that only this
   * kind of gun knows, and returns what that cost: at most {@code work}.
   */
  abstract int replay(long frame, int horizon, Body enemy, Wave wave, int work, Paths paths);

  /** The bits of {@link Context#REVERSED} and {@link Context#FLIPPED} that a match is seen in. */
  abstract int mirror(long frame);

  /** Takes a body that has made one move less of a match's path to where it is after these. */
  abstract void advance(long frame, int moves, Body enemy, Body body);

  /** Fills {@code paths} with as many as {@code work} pays for. */
  final void aim(Body enemy, Wave wave, int horizon, int work, Budget budget, Paths paths) {
    int reserved = budget.left() - work;
    int found = search(horizon, work, budget);
    int leastWork = leastWork(horizon);
    paths.size = 0;
    for (int i = 0; i < found && paths.size < mostPaths; i++) {
      int left = budget.left() - reserved;
      if (left < leastWork) {
        break;
      }
      budget.spend(replay(frames[i], horizon, enemy, wave, left, paths));
      if (wave.hasHits()) {
        memory.describe(frames[i], wave.guessFactor(), paths.differences, paths.next());
        paths.frames[paths.size] = frames[i];
        paths.lows[paths.size] = (float) wave.low;
        paths.highs[paths.size++] = (float) wave.high;
      }
    }
    metric.weigh(paths);
  }
}
