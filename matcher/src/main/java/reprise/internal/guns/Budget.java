package reprise.internal.guns;

import reprise.budget.WorkBound;
import reprise.internal.scan.Track;

/**
 * Counts a tick's work against a bound. Nothing is timed, so a battle with no skipped turn can be
 * repeated. The prices are about in the ratios of their measured times.
 */
public final class Budget implements Track.Listener {
  /** The price of a unit of a search's work, which is scoring one frame. */
  static final int POINT = 3;

  /** The price of adding a frame to a search, on average. */
  static final int INDEXED_FRAME = 500;

  /** The price of playing and weighing one k-NN path. */
  static final int KNN_PATH = 150;

  /** The price of one step of a replay by the rules. */
  static final int STEP = 10;

  /** The price of weighing one pattern's path. */
  static final int PATH = 100;

  private final WorkBound bound;
  private int scanWork;
  private int aimWork;

  // For a gun that shares a bound with others.
  private int aimLimit = Integer.MAX_VALUE;
  private int untakenScanWork;

  /** Starts with a bound of {@code most}. */
  public Budget(int most) {
    bound = new WorkBound(most);
  }

  /** Returns the most that a tick may cost now. */
  public int bound() {
    return bound.now();
  }

  /** Returns what the newest scan and the newest aim after it cost together. */
  public int spent() {
    return scanWork + aimWork;
  }

  /**
   * What the aim may still spend. A scan's work cannot be put off, so it is left half the bound.
   */
  public int left() {
    return Math.min(aimLimit, bound() - Math.min(scanWork, bound() / 2)) - aimWork;
  }

  /** Holds the aims from now on to a share of some other bound as well. */
  public void limitAim(int work) {
    aimLimit = work;
  }

  /** Returns what the newest aim cost. */
  public int aimWork() {
    return aimWork;
  }

  /** Returns what scans have cost since the last call. */
  public int takeScanWork() {
    int work = untakenScanWork;
    untakenScanWork = 0;
    return work;
  }

  /** Returns how many frames both searches can take in, in a tick that does nothing else. */
  public int framesPerTick() {
    return bound() / (2 * INDEXED_FRAME);
  }

  /** Lowers the bound. */
  public void onSkippedTurn() {
    bound.onSkippedTurn();
  }

  @Override
  public void onScan() {
    scanWork = 0;
    aimWork = 0;
  }

  @Override
  public void onFrame() {
    bound.onTick();
  }

  /** Starts the count of an aim. */
  public void onAim() {
    aimWork = 0;
  }

  void spendOnScan(int work) {
    scanWork += work;
    untakenScanWork += work;
  }

  void spend(int work) {
    aimWork += work;
  }
}
