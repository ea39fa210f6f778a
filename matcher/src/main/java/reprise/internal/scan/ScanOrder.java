package reprise.internal.scan;

/**
 * Passes scans on in the order of their ticks, each tick once, however they come.
 *
 * <p>A logged frame cannot be changed, so a scan that comes after a later one has been passed on is
 * dropped. If its tick was never seen, it has shown how late scans can be, and from then on a scan
 * that follows a gap waits that long for the gap to fill. Scans that come in order never wait.
 */
public final class ScanOrder {
  /** A scan from longer ago is of a new round. None is so short: guns start 30 ticks from cool. */
  static final int MAX_LATE_TICKS = 30;

  /** The longest that a scan waits, which bounds the frames that one call logs. */
  static final int MAX_WAIT_TICKS = 8;

  /** Takes the scans in order. */
  public interface Receiver {
    /** A round starts, or the clock has gone back as if one had. */
    void onRound(double width, double height);

    /** Takes a scan, which it must not keep. */
    void onScan(Scan scan);
  }

  private final Receiver receiver;

  /** Those that wait, the oldest first, and then spare ones. */
  private final Scan[] pool = new Scan[MAX_WAIT_TICKS + 1];

  private int waiting;
  private int waitTicks;
  private double width;
  private double height;
  private boolean started;
  private long passedTick;
  private long newestTick;
  private double newestX;
  private double newestY;

  /** Bit n says whether the tick n before the newest has been scanned. */
  private long scanned;

  /** Starts with no field, which the first round gives it. */
  public ScanOrder(Receiver receiver) {
    this.receiver = receiver;
    for (int scan = 0; scan < pool.length; scan++) {
      pool[scan] = new Scan();
    }
  }

  /** Ends the last round, and starts one. */
  public void newRound(double width, double height) {
    flush();
    this.width = width;
    this.height = height;
    started = false;
    receiver.onRound(width, height);
  }

  /** Takes a scan, and passes on all that need wait no longer. */
  public void scan(
      long tick,
      double myX,
      double myY,
      double x,
      double y,
      double heading,
      double velocity,
      double energy) {
    if (width == 0) {
      throw new IllegalStateException("call newRound with the field's size before the first scan");
    }
    if (started && tick <= newestTick && !isLate(tick, x, y)) {
      newRound(width, height);
    }
    if (!started || tick > newestTick) {
      noteNewest(tick, x, y);
    } else if (!noteLate(tick)) {
      return;
    }
    Scan scan = insert(tick);
    scan.myX = myX;
    scan.myY = myY;
    scan.x = x;
    scan.y = y;
    scan.heading = heading;
    scan.velocity = velocity;
    scan.energy = energy;
    while (waiting > 0 && !mayWait(pool[0].tick)) {
      passOldest();
    }
  }

  /** Passes on every scan that waits, for a caller that needs the newest. */
  public void flush() {
    while (waiting > 0) {
      passOldest();
    }
  }

  /** Returns the tick of the newest scan, whether or not it waits. */
  public long newestTick() {
    return newestTick;
  }

  /** Returns how far the receiver is behind the newest scan. */
  public int ticksBehind() {
    return (int) (newestTick - passedTick);
  }

  /** Whether a scan that is not the newest can be of this round. */
  private boolean isLate(long tick, double x, double y) {
    long late = newestTick - tick;
    return late == 0
        || (late > 0 && late <= MAX_LATE_TICKS && Track.canReach(x - newestX, y - newestY, late));
  }

  private void noteNewest(long tick, double x, double y) {
    long gap = tick - newestTick;
    if (!started || gap < 0 || gap > MAX_LATE_TICKS) {
      // Nothing before this scan is worth waiting for. A negative gap has overflowed.
      flush();
      passedTick = tick - 1;
      scanned = 1;
    } else {
      scanned = scanned << gap | 1;
    }
    started = true;
    newestTick = tick;
    newestX = x;
    newestY = y;
  }

  /** Returns whether a late scan is new, and can still take its place. */
  private boolean noteLate(long tick) {
    int late = (int) (newestTick - tick);
    if ((scanned >>> late & 1) != 0) {
      return false;
    }
    scanned |= 1L << late;
    waitTicks = Math.max(waitTicks, Math.min(late, MAX_WAIT_TICKS));
    return late < ticksBehind();
  }

  /** Whether the tick before this one is missing, and may yet come. */
  private boolean mayWait(long tick) {
    return tick - 1 != passedTick && newestTick - tick < waitTicks;
  }

  private Scan insert(long tick) {
    Scan scan = pool[waiting];
    int place = waiting++;
    for (; place > 0 && pool[place - 1].tick > tick; place--) {
      pool[place] = pool[place - 1];
    }
    pool[place] = scan;
    scan.tick = tick;
    return scan;
  }

  private void passOldest() {
    Scan scan = pool[0];
    System.arraycopy(pool, 1, pool, 0, --waiting);
    pool[waiting] = scan;
    passedTick = scan.tick;
    receiver.onScan(scan);
  }
}
