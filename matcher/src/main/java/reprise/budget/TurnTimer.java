package reprise.budget;

/**
 * Times your code turn by turn, and keeps the worst turn beside the mean, since it is the worst
 * that gets skipped. Call {@link #start} after {@code execute()} returns and {@link #stop} before
 * you call it again.
 *
 * <p>A turn costs two readings of the clock and allocates nothing. The clock is the wall's, as the
 * engine's is, so a pause of the whole machine counts. Not thread safe.
 */
public final class TurnTimer {
  private boolean running;
  private long startNanos;
  private long turns;
  private long totalNanos;
  private long worstNanos;

  /** Makes a timer that has timed nothing. */
  public TurnTimer() {}

  /** Starts a turn. One that was never stopped, as when a round ends, is forgotten. */
  public void start() {
    running = true;
    startNanos = System.nanoTime();
  }

  /** Ends the turn and returns its nanoseconds, or 0 if none was started. */
  public long stop() {
    if (!running) {
      return 0;
    }
    running = false;
    long nanos = System.nanoTime() - startNanos;
    turns++;
    totalNanos += nanos;
    worstNanos = Math.max(worstNanos, nanos);
    return nanos;
  }

  /** Returns the number of turns timed. */
  public long turns() {
    return turns;
  }

  /** Returns the mean time of a turn, or 0 before the first. */
  public double meanNanos() {
    return turns == 0 ? 0 : (double) totalNanos / turns;
  }

  /** Returns the time of the slowest turn. */
  public long worstNanos() {
    return worstNanos;
  }

  /** Forgets every turn timed so far. */
  public void reset() {
    turns = 0;
    totalNanos = 0;
    worstNanos = 0;
  }
}
