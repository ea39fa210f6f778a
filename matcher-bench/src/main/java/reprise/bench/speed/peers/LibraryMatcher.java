package reprise.bench.speed.peers;

import reprise.match.FrameLog;
import reprise.match.Matcher;
import reprise.match.MatcherKind;
import reprise.match.Matches;

/** One of the library's matchers over the library's log. */
final class LibraryMatcher implements Contestant.WindowSearch {
  private final FrameLog log;
  private final Matcher matcher;
  private final Matches matches;

  LibraryMatcher(MatcherKind kind, int frames, int window, int k) {
    log = FrameLog.builder().capacity(frames).build();
    matcher = kind.create(log, window);
    matches = new Matches(k);
  }

  @Override
  public void append(double velocity, double turnRadians, boolean wallContact) {
    log.append(velocity, turnRadians, wallContact);
  }

  @Override
  public void markBreak() {
    log.markBreak();
  }

  @Override
  public int search() {
    matcher.find(HORIZON, matches);
    return matches.size();
  }

  @Override
  public long frame(int rank) {
    return matches.frame(rank);
  }

  @Override
  public int score(int rank) {
    return matches.score(rank);
  }
}
