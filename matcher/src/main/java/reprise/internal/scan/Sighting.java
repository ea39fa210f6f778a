package reprise.internal.scan;

import reprise.internal.Angles;

/** One robot of a {@link Crowd}, where its newest scan of this round showed it. */
public final class Sighting {
  /** A radar that spins has missed a robot three times by then. */
  private static final int LOST_TICKS = 30;

  public final String name;

  boolean teammate;
  boolean dead;
  boolean seen;
  private double x;
  private double y;
  private long tick;

  Sighting(String name) {
    this.name = name;
  }

  /** Returns whether it is an enemy, and lives. */
  public boolean isEnemy() {
    return !teammate && !dead;
  }

  /** Returns whether it lives, and has been scanned in this round. */
  public boolean isKnown() {
    return seen && !dead;
  }

  /** Returns whether it lives, and has been scanned lately. */
  public boolean isInSight(long now) {
    return isKnown() && now - tick <= LOST_TICKS;
  }

  /** Returns the ticks from its newest scan to an order to fire in the tick after this one. */
  public int delayTicks(long now) {
    return (int) Math.max(0, Math.min(Integer.MAX_VALUE, (double) now - tick + 1));
  }

  public double distanceTo(double otherX, double otherY) {
    return Math.sqrt((x - otherX) * (x - otherX) + (y - otherY) * (y - otherY));
  }

  public double bearingRadiansFrom(double fromX, double fromY) {
    return Angles.absolute(Angles.atan2(x - fromX, y - fromY));
  }

  /** Takes a scan, unless it is a late one, and returns whether it did. */
  boolean onScan(long tick, double x, double y) {
    if (!seen || tick > this.tick || this.tick - tick > ScanOrder.MAX_LATE_TICKS) {
      seen = true;
      this.tick = tick;
      this.x = x;
      this.y = y;
      return true;
    }
    return false;
  }
}
