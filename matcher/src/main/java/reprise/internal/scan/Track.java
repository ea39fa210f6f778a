package reprise.internal.scan;

import reprise.internal.Angles;
import reprise.physics.Body;
import reprise.physics.Physics;

/**
 * Turns scans, which come when they come, into one frame a tick, and holds the enemy's present
 * state. A short gap is interpolated. A new round, a long gap, a jump that no robot can make and a
 * disabled enemy are breaks, and give no frame.
 */
public final class Track {
  /** The longest gap that is interpolated: a radar that spins sees an enemy every 8 ticks. */
  public static final int MAX_GAP_TICKS = 9;

  /** Tank Royale disables a bot with less, and leaves it the rounding error and its speed. */
  private static final double LEAST_ENERGY = 1e-6;

  /** Hears of each frame, while the track shows the state after it. */
  public interface Listener {
    /** A scan has come. Its frames, or a break, follow. */
    default void onScan() {}

    /** The enemy has moved for one tick. */
    default void onFrame() {}

    /** What comes next does not follow from what came before. */
    default void onBreak() {}
  }

  /** For a scan that only the track is to know of. */
  public static final Listener UNHEARD = new Listener() {};

  private final Body enemy;
  private long tick;
  private double myX;
  private double myY;
  private double energy;
  private double turnRadians;
  private double headingRadians;
  private boolean seen;

  /** Starts with no field, which the first round gives it. */
  public Track(Physics physics) {
    enemy = new Body(physics);
  }

  /** Forgets where the enemy was. */
  public void newRound(double width, double height) {
    enemy.setField(width, height);
    seen = false;
  }

  /** Returns whether the enemy has been scanned in this round. */
  public boolean hasEnemy() {
    return seen;
  }

  /** Returns whether the enemy has no energy left, and so cannot move. */
  public boolean isDisabled() {
    return energy < LEAST_ENERGY;
  }

  public Body enemy() {
    return enemy;
  }

  public long tick() {
    return tick;
  }

  public double myX() {
    return myX;
  }

  public double myY() {
    return myY;
  }

  public double energy() {
    return energy;
  }

  /** Returns the enemy's heading, at less cost than its body does. */
  public double headingRadians() {
    return headingRadians;
  }

  /** Returns the change of heading in the newest frame, or 0 after a break. */
  public double turnRadians() {
    return turnRadians;
  }

  /** Takes a scan that a {@link ScanOrder} has passed on. */
  public void scan(Scan scan, Listener listener) {
    double radians = enemy.physics().toRadians(scan.heading);
    scan(
        scan.tick,
        scan.myX,
        scan.myY,
        scan.x,
        scan.y,
        radians,
        scan.velocity,
        scan.energy,
        listener);
  }

  /** Takes a scan. One that repeats the newest tick is ignored, and an earlier one is a break. */
  public void scan(
      long tick,
      double myX,
      double myY,
      double x,
      double y,
      double headingRadians,
      double velocity,
      double energy,
      Listener listener) {
    long gap = tick - this.tick;
    if (seen && gap == 0) {
      return;
    }
    this.energy = energy;
    boolean follows =
        seen
            && !isDisabled()
            && gap > 0
            && gap <= MAX_GAP_TICKS
            && canReach(x - enemy.x(), y - enemy.y(), gap);
    double heading = Angles.relative(headingRadians);
    double possibleVelocity = Math.max(-Physics.MAX_SPEED, Math.min(Physics.MAX_SPEED, velocity));
    turnRadians = follows ? Angles.relative(heading - this.headingRadians) / gap : 0;
    listener.onScan();
    for (int left = follows ? (int) gap : 0; left > 1; left--) {
      this.tick++;
      this.myX += (myX - this.myX) / left;
      this.myY += (myY - this.myY) / left;
      this.headingRadians += turnRadians;
      enemy.place(
          enemy.x() + (x - enemy.x()) / left,
          enemy.y() + (y - enemy.y()) / left,
          this.headingRadians,
          enemy.velocity() + (possibleVelocity - enemy.velocity()) / left);
      listener.onFrame();
    }
    seen = true;
    this.tick = tick;
    this.myX = myX;
    this.myY = myY;
    this.headingRadians = heading;
    enemy.place(x, y, heading, isDisabled() ? 0 : possibleVelocity);
    if (follows) {
      listener.onFrame();
    } else {
      listener.onBreak();
    }
  }

  /** Allows a unit more than the rules do, for positions that were rounded. */
  static boolean canReach(double dx, double dy, long ticks) {
    double reach = Physics.MAX_SPEED * ticks + 1;
    return dx * dx + dy * dy <= reach * reach;
  }
}
