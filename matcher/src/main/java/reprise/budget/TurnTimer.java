package reprise.budget;

/**
 * Times your code turn by turn, and keeps the worst turn beside the mean, since it is the worst
 * that gets skipped.
 *
 * <p>Robocode runs your event handlers inside {@code execute()}, so a turn has begun before that
 * call returns. It tests your conditions before any handler, so start the timer in one:
 *
 * <pre>{@code
 * addCustomEvent(new Condition() {
 *   public boolean test() {
 *     timer.start(getTime());
 *     return false;
 *   }
 * });
 * while (true) {
 *   playTurn();
 *   timer.stop(getTime());
 *   execute();
 * }
 * }</pre>
 *
 * <p>Stop it before every other call that ends a turn, such as {@code fire}. If {@code run()} only
 * waits in a call such as {@code turnRadarRight}, give the condition priority 0, return true from
 * it, and stop the timer in {@code onCustomEvent}, which then follows the other handlers.
 *
 * <p>A turn costs two readings of the clock and allocates nothing. The clock is the wall's, as the
 * engine's is, so a pause of the whole machine counts. Not thread safe.
 */
public final class TurnTimer {
  private static final long NO_TICK = Long.MIN_VALUE;

  private boolean running;
  private long startTick;
  private long startNanos;
  private long turns;
  private long untimedTurns;
  private long totalNanos;
  private long worstNanos;

  /** Makes a timer that has timed nothing. */
  public TurnTimer() {}

  /** Starts the turn of a tick. If that turn is being timed already, its first start counts. */
  public void start(long tick) {
    if (!running || tick != startTick) {
      start();
      startTick = tick;
    }
  }

  /**
   * Starts timing a stretch of code as a turn. It leaves out the handlers that have run by now,
   * which {@link #start(long)} in a condition counts. A turn that was never stopped is not timed.
   */
  public void start() {
    untimedTurns += running ? 1 : 0;
    running = true;
    startTick = NO_TICK;
    startNanos = System.nanoTime();
  }

  /**
   * Ends the turn of a tick and returns its nanoseconds, or 0 if that turn was not started. So the
   * last turn of a round is never joined to the next round's first.
   */
  public long stop(long tick) {
    return tick == startTick || startTick == NO_TICK ? stop() : 0;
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

  /**
   * Returns the number of turns that were started and never stopped. The last of each round is one.
   * Many more mean that some call ends your turns with no {@code stop} before it.
   */
  public long untimedTurns() {
    return untimedTurns;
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
    untimedTurns = 0;
    totalNanos = 0;
    worstNanos = 0;
  }
}
