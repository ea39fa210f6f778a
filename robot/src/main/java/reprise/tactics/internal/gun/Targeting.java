package reprise.tactics.internal.gun;

import org.jspecify.annotations.Nullable;
import reprise.physics.Body;
import reprise.tactics.internal.world.Enemy;
import reprise.turn.Canvas;

/** Chooses a target and a heading through one round. {@link GunControl} turns and fires the gun. */
public interface Targeting {
  /** The gun turns 20 degrees a tick. A lead of more than 40 is rare, and waits one more tick. */
  int AIMING_TICKS = 2;

  /** Takes this tick's deaths and scans. */
  void watch();

  /** Returns the enemy to choose a power for, or null if none is in sight. */
  @Nullable Enemy target();

  /**
   * Returns the heading for a shot from where we will be in the next tick, or NaN if there is none.
   * While the gun is more than {@link #AIMING_TICKS} from cool, it need only point that way.
   */
  double aimRadians(Enemy target, Body next, double power);

  /** Says that the last tick's aim is fired. */
  void onFired(double power, double headingRadians);

  /** Paints the newest aim. */
  default void paint(Canvas canvas) {}
}
