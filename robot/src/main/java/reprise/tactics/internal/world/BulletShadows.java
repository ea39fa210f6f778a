package reprise.tactics.internal.world;

import reprise.physics.Body;
import reprise.physics.Physics;

/** What the movement tells the gun about bullet shadows. */
public interface BulletShadows {
  /**
   * Returns the energy that the shadows of a bullet, fired in the next tick, are expected to save.
   */
  double saving(Body from, double headingRadians, double power);

  /** Returns the energy that a hit moves: its damage, and what the shooter gets back. */
  static double swing(double power) {
    return Physics.bulletDamage(power) + Rules.HIT_BONUS * power;
  }
}
