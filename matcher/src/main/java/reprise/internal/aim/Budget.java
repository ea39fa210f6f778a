package reprise.internal.aim;

/**
 * Counts a tick's work against a bound. Nothing is timed, so a battle with no skipped turn can be
 * repeated. The unit is the search of one frame's context; the other prices are measured beside it.
 *
 * <p>A skipped turn halves the bound, down to an eighth of the setting. Each tick then gives back a
 * little, so that the way from the floor to the full bound takes about 20,000 ticks.
 */
public final class Budget {
  /** The price of one step of a replay. */
  static final int STEP = 10;

  /** The price of describing and weighing one path. */
  static final int PATH = 100;

  /** The price of one match's {@link WindowScores}. */
  static final int WINDOWS = 200;

  /** A rolling matcher advances this many frames for one unit. */
  static final int ROLLED_FRAMES = 4;

  private static final int FLOOR_DIVISOR = 8;
  private static final double RECOVERY = 1.0001;

  private final int most;
  private double bound;
  private int spent;

  Budget(int most) {
    this.most = most;
    bound = most;
  }

  /** How many of the newest frames are searched exactly under a bound. */
  static int exactFrames(int bound) {
    return bound / 4;
  }

  /** Returns the most that a tick may cost now. */
  public int bound() {
    return (int) bound;
  }

  /** Returns what the newest aim cost. */
  public int spent() {
    return spent;
  }

  int left() {
    return bound() - spent;
  }

  void onTick() {
    bound = Math.min(most, bound * RECOVERY);
  }

  /** Lowers the bound. */
  public void onSkippedTurn() {
    bound = Math.max((double) most / FLOOR_DIVISOR, bound / 2);
  }

  /**
   * Starts the count of a tick that aims with what its scan has cost. That work cannot be put off,
   * so it is charged only up to half the bound, and leaves the aim the other half.
   */
  void start(int scanWork) {
    spent = Math.min(scanWork, bound() / 2);
  }

  void spend(int work) {
    spent += work;
  }
}
