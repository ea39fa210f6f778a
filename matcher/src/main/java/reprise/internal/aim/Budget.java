package reprise.internal.aim;

import reprise.internal.WorkBound;

/**
 * Counts a tick's work against a bound. Nothing is timed, so a battle with no skipped turn can be
 * repeated. The unit is the search of one frame's context; the other prices are measured beside it.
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

  private final WorkBound bound;
  private int spent;

  Budget(int most) {
    bound = new WorkBound(most);
  }

  /** How many of the newest frames are searched exactly under a bound. */
  static int exactFrames(int bound) {
    return bound / 4;
  }

  /** Returns the most that a tick may cost now. */
  public int bound() {
    return bound.now();
  }

  /** Returns what the newest aim cost. */
  public int spent() {
    return spent;
  }

  int left() {
    return bound() - spent;
  }

  void onTick() {
    bound.onTick();
  }

  /** Lowers the bound. */
  public void onSkippedTurn() {
    bound.onSkippedTurn();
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
