package reprise.match;

/**
 * Scores every candidate in full: n·m steps a search, and no state. It is the oracle of the tests
 * and the baseline of the benchmarks, so it stays plain.
 */
final class NaiveMatcher extends WindowMatcher {
  NaiveMatcher(FrameLog log, int window) {
    super(log, window);
  }

  @Override
  void search(int horizon, Matches out) {
    int now = indexOfAge(0);
    int oldestAge = oldestAge();
    int bound = out.bound();
    for (int age = horizon; age <= oldestAge; age++) {
      int score = score(indexOfAge(age), now);
      if (score < bound && log.canReplayAge(age, horizon)) {
        out.offer(age, score);
        bound = out.bound();
      }
    }
  }
}
