package reprise.internal.aim;

import reprise.match.FrameLog;

/** Replays the moments whose {@link Context} was most like the present one, in any mirror. */
final class ContextGun extends ReplayGun {
  /** Turns a weight into an int. At the largest weights, a distance still fits one. */
  private static final int WEIGHT_SCALE = 64;

  private static final int WINDOWS = 2;

  private final Nearest nearest;
  private final int[] weights = new int[Context.FEATURES];
  private final int span;

  /** Looks back {@code span} frames at most. */
  ContextGun(String name, Memory memory, float[] prior, int mostPaths, int span) {
    super(name, memory, prior, mostPaths);
    nearest = new Nearest(memory.history.log, mostPaths);
    this.span = span;
  }

  @Override
  int search(int horizon, int work, Budget budget) {
    FrameLog log = memory.history.log;
    int searched = Math.min(Math.min(span, log.size()), work * 2 / 5);
    int wanted = Math.min(frames.length, (work - searched) / price(horizon));
    if (wanted <= 0) {
      return 0;
    }
    for (int feature = 0; feature < weights.length; feature++) {
      weights[feature] = (int) (metric.weights[feature] * WEIGHT_SCALE);
    }
    int ageWeight = (int) (metric.weights[Paths.AGE] * WEIGHT_SCALE * (Context.LEVELS - 1));
    nearest.reset(wanted, horizon);
    memory.contexts.search(
        memory.context.features,
        weights,
        ageWeight,
        log.newest() - searched + 1,
        log.newest() - horizon,
        nearest);
    budget.spend(searched);
    for (int i = 0; i < nearest.size(); i++) {
      frames[i] = nearest.frame(i);
    }
    return nearest.size();
  }

  @Override
  int mirrorFor(long frame) {
    return memory.mirrorFor(frame);
  }

  @Override
  void describe(long frame, int mirror, float[] out, int offset) {
    memory.describe(frame, mirror, WINDOWS, out, offset);
  }
}
