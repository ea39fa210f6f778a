package reprise.bench.speed.peers;

import reprise.match.FrameLog;

/**
 * A contestant with a search of its own. It takes its symbols and fixed-point features from a log
 * of the library's, so that all contestants search the same data.
 */
abstract class Peer implements Contestant.WindowSearch {
  final FrameLog log;
  final Ranking best;

  Peer(int logFrames, int k) {
    log = FrameLog.builder().capacity(logFrames).build();
    best = new Ranking(k);
  }

  /** Takes in the log's newest frame. */
  abstract void appended();

  /** Fills {@link #best}, which is empty. */
  abstract void rank();

  @Override
  public final void append(double velocity, double turnRadians, boolean wallContact) {
    log.append(velocity, turnRadians, wallContact);
    appended();
  }

  @Override
  public void markBreak() {
    log.markBreak();
  }

  @Override
  public final int search() {
    best.clear();
    rank();
    best.sort();
    return best.size();
  }

  @Override
  public final long frame(int rank) {
    return best.frame(rank);
  }

  @Override
  public final int score(int rank) {
    return best.score(rank);
  }
}
