package reprise.match;

import reprise.internal.Require;

/** What all matchers share: the checks, the range of candidates and the numeric score. */
abstract class WindowMatcher extends Matcher {
  final FrameLog log;
  final int window;

  WindowMatcher(FrameLog log, int window) {
    this.log = log;
    this.window = Require.between("window", window, 1, FrameLog.MAX_WINDOW);
    if (window >= log.capacity()) {
      throw new IllegalArgumentException(
          "window must be less than the capacity, " + log.capacity() + ", but was " + window);
    }
  }

  @Override
  public void update() {}

  @Override
  public final void find(int horizon, Matches out) {
    Require.between("horizon", horizon, 1, FrameLog.MAX_HORIZON);
    update();
    out.reset(log.newest());
    if (horizon <= oldestAge()) {
      search(horizon, out);
    }
  }

  /** Offers candidates to {@code out}, which is empty. They are aged horizon to oldestAge. */
  abstract void search(int horizon, Matches out);

  /** The age of the oldest frame whose whole window is in the log. */
  final int oldestAge() {
    return log.size() - window;
  }

  /** Where the frame of this age lies in the log's searched arrays. */
  final int indexOfAge(int age) {
    return log.slotOfAge(age) + FrameLog.OVERHANG;
  }

  /** The numeric score between the windows that end at two indexes. */
  final int score(int candidate, int now) {
    int[] velocities = log.fixedVelocities;
    int[] turns = log.fixedTurns;
    int theirs = candidate - window + 1;
    int ours = now - window + 1;
    int sum = 0;
    // Counts upwards over ints, which C2 vectorises: the naive benchmark is twice as fast for it.
    for (int i = 0; i < window; i++) {
      sum +=
          Math.abs(velocities[theirs + i] - velocities[ours + i])
              + Math.abs(turns[theirs + i] - turns[ours + i]);
    }
    return sum;
  }

  /** The same score if it is below {@code bound}, and otherwise any number that is not. */
  final int scoreBelow(int candidate, int now, int bound) {
    int[] velocities = log.fixedVelocities;
    int[] turns = log.fixedTurns;
    int sum = 0;
    for (int back = 0; back < window && sum < bound; back++) {
      sum +=
          Math.abs(velocities[candidate - back] - velocities[now - back])
              + Math.abs(turns[candidate - back] - turns[now - back]);
    }
    return sum;
  }
}
