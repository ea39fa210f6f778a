package reprise.robot.move.melee;

import static reprise.robot.steer.Walls.inside;

import reprise.physics.Body;
import reprise.physics.Physics;

/**
 * A shot in a melee. The radar is elsewhere most of the time, so we know its tick only roughly. It
 * stands for a few bullets: those of each simple gun, had it aimed at us early or late in that
 * time.
 */
final class MeleeWave {
  static final int HEAD_ON = 0;
  static final int LINEAR = 1;

  /** Half the lead of a linear gun, as guns that average or learn tend to have. */
  static final int HALF_LEAD = 2;

  static final int GUNS = 3;
  static final int TIMES = 2;

  /** A bullet that is foreseen to pass our middle by this much counts a quarter. */
  private static final double MISS = 30;

  /** Where it left from, and when. */
  double x;

  double y;
  double tick;
  double power;

  /** The chance that it was aimed at us. */
  double atUs;

  /** The shooter's record, by gun. */
  double[] shares = new double[GUNS];

  /** The bullets' directions, by time and then by gun. */
  final double[] easts = new double[TIMES * GUNS];

  final double[] norths = new double[TIMES * GUNS];

  double speed() {
    return Physics.bulletSpeed(power);
  }

  /** Aims the guns of one of the times at us as we then were. */
  void aim(int time, Body me) {
    double flight = me.distanceTo(x, y) / speed();
    double leadX = me.x();
    double leadY = me.y();
    for (int pass = 0; pass < 3; pass++) {
      leadX = inside(me.x() + flight * me.velocity() * me.east(), me.fieldWidth());
      leadY = inside(me.y() + flight * me.velocity() * me.north(), me.fieldHeight());
      flight = Math.hypot(leadX - x, leadY - y) / speed();
    }
    point(time * GUNS + HEAD_ON, me.x(), me.y());
    point(time * GUNS + LINEAR, leadX, leadY);
    point(time * GUNS + HALF_LEAD, (me.x() + leadX) / 2, (me.y() + leadY) / 2);
  }

  /** From 1 for a gun whose bullets go through a point, to 0 for one that is far off. */
  double closeness(int gun, double pointX, double pointY) {
    double sum = 0;
    for (int bullet = gun; bullet < easts.length; bullet += GUNS) {
      double miss = ((pointX - x) * norths[bullet] - (pointY - y) * easts[bullet]) / MISS;
      double root = 1 + miss * miss;
      sum += 1 / (root * root);
    }
    return sum / TIMES;
  }

  /** The damage to expect if it finds us at a point. */
  double damageAt(double pointX, double pointY) {
    double chance = 0;
    for (int gun = 0; gun < GUNS; gun++) {
      chance += shares[gun] * closeness(gun, pointX, pointY);
    }
    return atUs * chance * Physics.bulletDamage(power);
  }

  /** The ticks from now until it reaches a point. */
  double ticksTo(double pointX, double pointY, long now) {
    double dx = pointX - x;
    double dy = pointY - y;
    return Math.sqrt(dx * dx + dy * dy) / speed() - (now - tick);
  }

  private void point(int bullet, double targetX, double targetY) {
    double distance = Math.max(1, Math.hypot(targetX - x, targetY - y));
    easts[bullet] = (targetX - x) / distance;
    norths[bullet] = (targetY - y) / distance;
  }
}
