package reprise.internal.aim;

import reprise.internal.physics.Body;

/** A virtual gun that finds matches, replays each, and weighs the paths by its {@link Metric}. */
abstract class ReplayGun {
  final String name;
  final Memory memory;
  final Metric metric;

  /** The matches of the last {@link #search}. */
  final long[] frames;

  private final Replay replay = new Replay();

  ReplayGun(String name, Memory memory, float[] prior, int mostPaths) {
    this.name = name;
    this.memory = memory;
    metric = new Metric(prior, mostPaths);
    frames = new long[mostPaths];
  }

  /**
   * Fills {@link #frames}, pays for the search, and returns the number of matches.
   *
   * @param work what the search and the replays may cost together
   */
  abstract int search(int horizon, int work, Budget budget);

  abstract int mirrorFor(long frame);

  /** Writes how a match differs from the present, as {@link Paths} lists it. */
  abstract void describe(long frame, int mirror, float[] out, int offset);

  /** Fills {@code paths} with as many as {@code work} pays for. */
  final void aim(Body enemy, Wave wave, int horizon, int work, Budget budget, Paths paths) {
    int keep = budget.left() - work;
    int found = search(horizon, work, budget);
    paths.size = 0;
    for (int i = 0; i < found; i++) {
      int affordable = (budget.left() - keep - Budget.PATH) / Budget.STEP;
      if (affordable < horizon) {
        break;
      }
      int mirror = mirrorFor(frames[i]);
      replay.frames(memory.history.log, frames[i], horizon, mirror, enemy, wave, affordable);
      budget.spend(Budget.PATH + Budget.STEP * replay.steps);
      if (wave.low <= wave.high) {
        int offset = paths.size * Paths.DIFFERENCES;
        describe(frames[i], mirror, paths.differences, offset);
        paths.differences[offset + Paths.BLOCKED] = replay.blockedSteps > 0 ? 0.2f : 0;
        paths.differences[offset + Paths.BLOCKED_FOR] = (float) replay.blockedSteps / horizon;
        paths.lows[paths.size] = (float) wave.low;
        paths.highs[paths.size++] = (float) wave.high;
      }
    }
    metric.weigh(paths);
  }

  /** What one path is expected to cost. */
  static int price(int horizon) {
    return Budget.PATH + Budget.STEP * horizon;
  }
}
