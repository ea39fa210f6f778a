package reprise.tactics.internal.world;

import org.jspecify.annotations.Nullable;
import reprise.physics.Physics;
import reprise.turn.BulletEvent;

/** A shot, ours or theirs: when it was ordered, from where, and at what power. */
public class Shot {
  /** The games report a bullet up to two steps short of where its flight has got to. */
  private static final double TICK_DOUBT = 2.5;

  /** The scan that tells where a shot left from can be 4 ticks old. */
  private static final double ORIGIN_DOUBT = 5 * Physics.MAX_SPEED;

  /** The same two for a {@link #rough} shot. */
  public static final double ROUGH_TICK_DOUBT = 6;

  private static final double ROUGH_ORIGIN_DOUBT = 60;

  /** A wall or a collision in the tick of a shot can hide this much of its power. */
  private static final double POWER_DOUBT = 0.3;

  /** Who fired. Our own shots have no name. */
  public String shooter = "";

  /** The tick of the order to fire. */
  public long tick;

  public double x;
  public double y;
  public double power;

  /** Whether its tick, point and power are guesses, as the radar was elsewhere. */
  public boolean rough;

  /** Starts as no shot, which has no power. */
  protected Shot() {}

  /** Overwrites this. */
  public final void set(String shooter, long tick, double x, double y, double power) {
    this.shooter = shooter;
    this.tick = tick;
    this.x = x;
    this.y = y;
    this.power = power;
  }

  /** Returns the units that its bullet flies in a tick. */
  public final double speed() {
    return Physics.bulletSpeed(power);
  }

  /** Returns the shot, of the first few, that a bullet which ended in a tick came of, if any. */
  public static <S extends Shot> @Nullable S of(
      BulletEvent bullet, long now, S[] shots, int count) {
    S best = null;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < count; i++) {
      Shot shot = shots[i];
      double mismatch = shot.mayCarry(bullet, now) ? shot.mismatch(bullet, now) : least;
      if (mismatch < least) {
        least = mismatch;
        best = shots[i];
      }
    }
    return best;
  }

  /** Whether a bullet that has just ended can be this shot's, wherever it is. */
  protected boolean mayCarry(BulletEvent bullet, long now) {
    return power > 0 && bullet.name().equals(shooter) && (rough || hasPowerOf(bullet));
  }

  protected final boolean hasPowerOf(BulletEvent bullet) {
    return Math.abs(bullet.power() - power) < POWER_DOUBT;
  }

  /** The ticks that its bullet has flown by a tick. */
  protected double flownTicks(long now) {
    return (double) (now - tick);
  }

  /** How far off a bullet's line leads back, as shares of the doubts, or +∞ beyond either. */
  private double mismatch(BulletEvent bullet, long now) {
    double east = Math.sin(bullet.headingRadians());
    double north = Math.cos(bullet.headingRadians());
    double dx = bullet.x() - x;
    double dy = bullet.y() - y;
    double flown = (dx * east + dy * north) / Physics.bulletSpeed(bullet.power());
    double aside = Math.abs(dx * north - dy * east) / (rough ? ROUGH_ORIGIN_DOUBT : ORIGIN_DOUBT);
    double along = Math.abs(flown - flownTicks(now)) / (rough ? ROUGH_TICK_DOUBT : TICK_DOUBT);
    return Math.max(aside, along) < 1 ? aside + along : Double.POSITIVE_INFINITY;
  }
}
