package reprise.robot.world;

import reprise.physics.Physics;

/** A bullet, ours or theirs, at one tick of its flight. */
public final class TrackedBullet {
  public long tick;
  public double x;
  public double y;

  /** The sine and the cosine of its heading. */
  public double east;

  public double north;
  public double power;

  /** The last tick in which it was still in the air. A bullet of ours has none until it hits. */
  public long lastTick;

  /** Whether an enemy's bullet ended on us. */
  public boolean hit;

  /** Overwrites this. */
  public void set(long tick, double x, double y, double headingRadians, double power) {
    this.tick = tick;
    this.x = x;
    this.y = y;
    east = Math.sin(headingRadians);
    north = Math.cos(headingRadians);
    this.power = power;
    lastTick = Long.MAX_VALUE;
  }

  /** Returns the units that it flies in a tick. */
  public double speed() {
    return Physics.bulletSpeed(power);
  }
}
