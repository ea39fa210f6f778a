package reprise.match;

/**
 * Exact, with no state: stops scoring a candidate once it has passed the k-th best so far. That is
 * n·m steps a search at worst, and little more than n on real movement.
 *
 * <p>Neighbouring frames say nearly the same, so the first test adds frames from both ends and the
 * middle of the window. Most candidates end there, on a branch that the processor predicts.
 */
final class EarlyAbortMatcher extends WindowMatcher {
  /** The first test reads this many different frames. */
  private static final int SAMPLES = 3;

  EarlyAbortMatcher(FrameLog log, int window) {
    super(log, window);
  }

  @Override
  void search(int horizon, Matches out) {
    int now = indexOfAge(0);
    int age = horizon;
    int oldestAge = oldestAge();
    while (age <= oldestAge && out.bound() > 0) {
      int from = indexOfAge(age);
      int end = Math.max(from - (oldestAge - age), FrameLog.OVERHANG) - 1;
      int found = window < SAMPLES ? from : nextHopeful(from, end, now, out.bound());
      age += from - found;
      if (found > end) {
        int score = scoreBelow(found, now, out.bound());
        if (score < out.bound() && log.canReplayAge(age, horizon)) {
          out.offer(age, score);
        }
        age++;
      }
    }
  }

  /** Walks down from {@code from} to the first index that passes the first test, or to end. */
  private int nextHopeful(int from, int end, int now, int bound) {
    int[] velocities = log.fixedVelocities;
    int[] turns = log.fixedTurns;
    int middle = window / 2;
    int last = window - 1;
    int velocity = velocities[now];
    int turn = turns[now];
    int middleVelocity = velocities[now - middle];
    int middleTurn = turns[now - middle];
    int lastVelocity = velocities[now - last];
    int lastTurn = turns[now - last];
    for (int index = from; index > end; index--) {
      int sum =
          Math.abs(velocities[index] - velocity)
              + Math.abs(velocities[index - last] - lastVelocity);
      if (sum < bound
          && sum
                  + Math.abs(velocities[index - middle] - middleVelocity)
                  + Math.abs(turns[index] - turn)
                  + Math.abs(turns[index - middle] - middleTurn)
                  + Math.abs(turns[index - last] - lastTurn)
              < bound) {
        return index;
      }
    }
    return end;
  }
}
