package reprise.robot.shield;

import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.robot.world.TrackedBullet;

/** A shot at us as we stand, with the heading that each kind of head-on gun would have given it. */
final class ForetoldShot {
  static final int SIGHTS = 4;

  /** The tick of the order to fire, and where from. */
  long tick;

  double x;
  double y;
  double power;

  final double[] sightsRadians = new double[SIGHTS];

  /** Whether its bullet can still be shot down. */
  boolean flying;

  /** The tick in which a bullet of ours is to meet it, or 0, and the heading that was foretold. */
  long meetTick;

  double triedRadians;

  /** Whether that bullet has left. */
  boolean tried;

  /** Takes the enemy as it aimed and as it fired, and us as it aimed. */
  void set(long tick, Body aimed, Body fired, Body me, double power) {
    this.tick = tick;
    this.power = power;
    flying = true;
    meetTick = 0;
    tried = false;
    x = fired.x();
    y = fired.y();
    // From where it aimed; with a gun that turns with the body; from where it fired; and from where
    // it would have got to in a straight line.
    sightsRadians[0] = Math.atan2(me.x() - aimed.x(), me.y() - aimed.y());
    sightsRadians[2] = Math.atan2(me.x() - x, me.y() - y);
    sightsRadians[1] = sightsRadians[0] + fired.headingRadians() - aimed.headingRadians();
    sightsRadians[3] =
        Math.atan2(
            me.x() - aimed.x() - aimed.velocity() * aimed.east(),
            me.y() - aimed.y() - aimed.velocity() * aimed.north());
  }

  double speed() {
    return Physics.bulletSpeed(power);
  }

  /** How far a bullet that has ended is from this shot's wave. */
  double gap(TrackedBullet bullet) {
    return Math.abs(Math.hypot(bullet.x - x, bullet.y - y) - (bullet.tick - tick) * speed());
  }
}
