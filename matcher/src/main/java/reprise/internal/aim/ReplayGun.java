package reprise.internal.aim;

import reprise.internal.physics.Body;

/** A virtual gun that finds matches, replays each, and weighs the paths by its {@link Metric}. */
abstract class ReplayGun {
  /** Brings the mere fact of a wall in the way to the size of the other differences. */
  private static final float BLOCKED = 0.2f;

  final Role role;
  final Memory memory;
  final Metric metric;

  /** The matches of the last {@link #search}. */
  final long[] frames;

  private final Replay replay = new Replay();
  private final int mostPaths;
  private final boolean doubtsWalls;

  ReplayGun(Role role, Memory memory, Settings settings, int mostMatches) {
    this.role = role;
    this.memory = memory;
    metric =
        new Metric(settings.classic ? new float[Paths.DIFFERENCES] : role.priors(), mostMatches);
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

  abstract int mirrorFor(long frame);

  /** Fills {@code paths} with as many as {@code work} pays for. */
  final void aim(Body enemy, Wave wave, int horizon, int work, Budget budget, Paths paths) {
    int reserved = budget.left() - work;
    int found = search(horizon, work, budget);
    paths.size = 0;
    for (int i = 0; i < found && paths.size < mostPaths; i++) {
      int affordableSteps = (budget.left() - reserved - Budget.PATH) / Budget.STEP;
      if (affordableSteps < horizon) {
        break;
      }
      int mirror = mirrorFor(frames[i]);
      replay.frames(memory.history.log, frames[i], horizon, mirror, enemy, wave, affordableSteps);
      budget.spend(Budget.PATH + Budget.STEP * replay.steps);
      if (wave.hasHits()) {
        addPath(frames[i], mirror, wave, horizon, paths);
      }
    }
    metric.weigh(paths);
  }

  private void addPath(long frame, int mirror, Wave wave, int horizon, Paths paths) {
    float[] out = paths.differences;
    int offset = paths.size * Paths.DIFFERENCES;
    int blockedSteps = doubtsWalls ? replay.blockedSteps : 0;
    memory.describe(frame, mirror, role.windows, out, offset);
    memory.bruises.write(wave.guessFactor(), out, offset + Paths.BRUISES);
    out[offset + Paths.BLOCKED] = blockedSteps > 0 ? BLOCKED : 0;
    out[offset + Paths.BLOCKED_FOR] = (float) blockedSteps / horizon;
    paths.lows[paths.size] = (float) wave.low;
    paths.highs[paths.size++] = (float) wave.high;
  }
}
