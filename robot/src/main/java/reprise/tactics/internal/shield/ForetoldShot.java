package reprise.tactics.internal.shield;

import reprise.physics.Body;
import reprise.tactics.internal.world.Shot;

/** A shot at us as we stand, with the heading that each kind of head-on gun would have given it. */
final class ForetoldShot extends Shot {
  static final int SIGHTS = 4;

  final double[] sightsRadians = new double[SIGHTS];

  /** Whether its bullet can still be shot down. */
  boolean flying;

  /** The tick in which a bullet of ours is to meet it, or 0, and the heading that was foretold. */
  long meetTick;

  double triedRadians;

  /** Whether that bullet has left. */
  boolean tried;

  /** Takes the enemy as it aimed and as it fired, and us as it aimed. */
  void foretell(String shooter, long tick, Body aimed, Body fired, Body me, double power) {
    set(shooter, tick, fired.x(), fired.y(), power);
    flying = true;
    meetTick = 0;
    tried = false;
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
}
