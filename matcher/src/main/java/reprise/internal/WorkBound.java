package reprise.internal;

/**
 * A bound on a tick's counted work. A skipped turn halves it, down to an eighth of the setting.
 * Each tick then gives back a little, so that the way back from there takes about 20,000 ticks.
 */
public final class WorkBound {
  private static final int FLOOR_DIVISOR = 8;
  private static final double RECOVERY = 1.0001;

  private final int most;
  private double bound;

  /** Starts at the setting. */
  public WorkBound(int most) {
    this.most = most;
    bound = most;
  }

  /** Returns the most that a tick may cost now. */
  public int now() {
    return (int) bound;
  }

  /** Raises the bound a little. */
  public void onTick() {
    bound = Math.min(most, bound * RECOVERY);
  }

  /** Lowers the bound. */
  public void onSkippedTurn() {
    bound = Math.max((double) most / FLOOR_DIVISOR, bound / 2);
  }
}
