package reprise.internal.aim;

import reprise.match.FrameLog;

/** Replays the moments whose {@link Context} was most like the present one, in any mirror. */
final class ContextGun extends ReplayGun {
  private static final int PATHS = 48;
  private static final int RECENT_PATHS = 20;
  private static final int RECENT_FRAMES = 10_000;

  /** The search gets at most this share of the gun's work, and the replays get the rest. */
  private static final double SEARCH_SHARE = 0.55;

  /** Turns a weight into an int. At the largest weights, a distance still fits one. */
  private static final int WEIGHT_SCALE = 64;

  private final Nearest nearest;
  private final int[] weights = new int[Context.FEATURES];

  ContextGun(Role role, Memory memory, Settings settings) {
    super(
        role,
        memory,
        settings,
        !settings.has(Part.MANY_PATHS) ? 1 : role == Role.RECENT ? RECENT_PATHS : PATHS);
    nearest = new Nearest(memory.history.log, frames.length);
  }

  @Override
  int search(int horizon, int work, Budget budget) {
    FrameLog log = memory.history.log;
    int span = role == Role.RECENT ? Math.min(RECENT_FRAMES, log.size()) : log.size();
    long first = log.newest() + 1 - Math.min(span, (int) (work * SEARCH_SHARE));
    first = first > log.oldest() ? ContextLog.cheapStart(first, log.newest()) : first;
    int searched = (int) (log.newest() + 1 - first);
    int wanted = Math.min(frames.length, (work - searched) / (Budget.PATH + Budget.STEP * horizon));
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
  int mirrorFor(long frame) {
    return memory.mirrorFor(frame);
  }
}
