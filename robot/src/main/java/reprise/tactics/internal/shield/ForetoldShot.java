package reprise.tactics.internal.shield;

import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.world.Shot;

/** A shot at us as we stand, with the heading that each kind of head-on gun would have given it. */
final class ForetoldShot extends Shot {
  static final int SIGHTS = 9;

  /** The commonest come first. Saved notes know a sight by its place, so add new ones last. */
  final double[] sightsRadians = new double[SIGHTS];

  /** How far off we were as it was aimed. */
  double distance;

  /** Whether its bullet can still be shot down. */
  boolean flying;

  /** The tick in which a bullet of ours is to meet it, or 0, and the heading that was foretold. */
  long meetTick;

  double triedRadians;

  /** Whether that bullet has left. */
  boolean tried;

  /** Takes the enemy in the tick before it aimed, as it aimed and as it fired, and us. */
  void foretell(
      String shooter, long tick, Body before, Body aimed, Body fired, Body me, double power) {
    set(shooter, tick, fired.x(), fired.y(), power);
    flying = true;
    meetTick = 0;
    tried = false;
    distance = Math.max(Physics.HALF_WIDTH, me.distanceTo(aimed.x(), aimed.y()));
    double turn = fired.headingRadians() - aimed.headingRadians();
    double lastTurn = aimed.headingRadians() - before.headingRadians();
    // From where it aimed, and so with a gun that turns with the body.
    sightsRadians[0] = from(aimed.x(), aimed.y(), me);
    sightsRadians[1] = sightsRadians[0] + turn;
    // From where it would have got to in a straight line.
    sightsRadians[2] =
        from(
            aimed.x() + aimed.velocity() * aimed.east(),
            aimed.y() + aimed.velocity() * aimed.north(),
            me);
    // By the scan of the tick before, and so with the body's turn since.
    sightsRadians[3] = from(before.x(), before.y(), me);
    sightsRadians[5] = sightsRadians[3] + lastTurn;
    // From where it fired.
    sightsRadians[4] = from(x, y, me);
    // At our place in whole numbers.
    sightsRadians[6] = Math.atan2((int) me.x() - aimed.x(), (int) me.y() - aimed.y());
    sightsRadians[7] = sightsRadians[6] + turn;
    // From where it would have got to with its last turn and acceleration.
    double velocity =
        Math.max(
            -Physics.MAX_SPEED,
            Math.min(Physics.MAX_SPEED, 2 * aimed.velocity() - before.velocity()));
    double heading = aimed.headingRadians() + lastTurn;
    sightsRadians[8] =
        from(
            aimed.x() + velocity * Math.sin(heading), aimed.y() + velocity * Math.cos(heading), me);
  }

  private static double from(double x, double y, Body me) {
    return Math.atan2(me.x() - x, me.y() - y);
  }
}
