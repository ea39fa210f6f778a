package reprise.match;

/**
 * Finds the earlier moments of one {@link FrameLog} that look most like its newest frames.
 *
 * <p>A candidate is a frame whose whole window, the frames that end with it, is still in the log,
 * and after which enough frames follow with no break. A window may span a break, so that the start
 * of a round has something to match. The lowest score wins, and the newest frame wins a tie.
 *
 * <p>Made by {@link MatcherKind#create}. No matcher allocates after that, and none is thread safe.
 */
public abstract class Matcher {
  Matcher() {}

  /**
   * Catches up with the frames appended since the last call. {@link #find} does so itself; calling
   * this every tick spreads the work evenly.
   */
  public abstract void update();

  /**
   * Replaces the contents of {@code out} with the best candidates, as many as it has room for.
   *
   * @param horizon the frames that must follow a candidate, from 1 to {@link FrameLog#MAX_HORIZON}
   */
  public abstract void find(int horizon, Matches out);
}
