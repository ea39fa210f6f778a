package reprise.tactics.internal.world;

import reprise.turn.BulletEvent;

/** A shot whose heading is known, as those of ours are. */
public final class Bullet extends Shot {
  /** The sine and the cosine of its heading. */
  public double east;

  public double north;

  /** The last tick in which it was still in the air. It has none until it hits. */
  public long lastTick;

  /** Starts as no bullet. */
  public Bullet() {}

  /** Overwrites this. */
  public void set(long tick, double x, double y, double headingRadians, double power) {
    set("", tick, x, y, power);
    east = Math.sin(headingRadians);
    north = Math.cos(headingRadians);
    lastTick = Long.MAX_VALUE;
  }

  @Override
  protected boolean mayCarry(BulletEvent bullet, long now) {
    return power > 0 && lastTick >= now && hasPowerOf(bullet);
  }
}
