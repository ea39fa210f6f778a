package reprise.robot.move.melee;

import static reprise.robot.steer.Walls.inside;

import java.awt.Color;
import java.awt.Graphics2D;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.robot.world.Enemy;
import reprise.robot.world.TrackedBullet;
import reprise.robot.world.Trail;
import reprise.robot.world.World;

/** A shot in a melee, and the chance of its bullet at each bearing. */
final class MeleeWave {
  private static final int BINS = 100;

  /** What is not known of a wave's origin blurs the bearing of a hit by this many units. */
  private static final double HIT_BLUR = 6;

  /** Where it left from, and when. */
  double x;

  double y;
  double tick;

  /** How far off that tick may be, as the radar is elsewhere most of the time. */
  double doubtTicks;

  double speed;
  double power;

  private final Bearings bearings = new Bearings();

  /** The damage to expect from all bullets up to each bin's edge, from a sine of -1 to 1. */
  private final double[] damages = new double[BINS + 1];

  private final double[] byGuess = new double[Bearings.GUESSES];
  private EnemyAim aim = new EnemyAim();
  private double nearest;
  private boolean met;

  /** The direction to us. */
  private double east;

  private double north;

  /** Starts the wave of the shot that an enemy's newest scan shows. */
  void fire(World world, Trail trail, Enemy enemy, EnemyAim enemyAim) {
    aim = enemyAim;
    // Nearly every gun fires as soon as it is cool.
    doubtTicks = Math.max(0, world.tick - 1 - enemy.firedTick) / 4.0;
    tick = enemy.firedTick + doubtTicks;
    met = false;
    power = enemy.lastPower;
    speed = Physics.bulletSpeed(power);
    double ahead = (tick - enemy.tick) * enemy.body.velocity();
    x = inside(enemy.body.x() + ahead * enemy.body.east(), world.width);
    y = inside(enemy.body.y() + ahead * enemy.body.north(), world.height);
    Body me = trail.at(Math.round(tick));
    double distance = Math.max(1, me.distanceTo(x, y));
    east = (me.x() - x) / distance;
    north = (me.y() - y) / distance;
    nearest = Targets.nearest(distance, Targets.appealOfOthers(world, enemy));
    bearings.guess(this, trail, world, enemy);
    double atUs = aim.atUs(nearest);
    for (int guess = 0; guess < Bearings.GUESSES; guess++) {
      double share = guess == Bearings.STRAY ? 1 - atUs : atUs;
      byGuess[guess] = Physics.bulletDamage(power) * share * aim.rate(guess);
    }
    for (int edge = 0; edge <= BINS; edge++) {
      damages[edge] = bearings.upTo(2.0 * edge / BINS - 1, byGuess);
    }
  }

  /** The bearing of a point: the sine of its angle, clockwise, from the line to us. */
  double sineTo(double pointX, double pointY) {
    double dx = pointX - x;
    double dy = pointY - y;
    double aside = dx * north - dy * east;
    return dx * east + dy * north > 0 ? aside / Math.sqrt(dx * dx + dy * dy) : Math.signum(aside);
  }

  /** The ticks from now until it reaches a point. */
  double ticksTo(double pointX, double pointY, long now) {
    double dx = pointX - x;
    double dy = pointY - y;
    return Math.sqrt(dx * dx + dy * dy) / speed - (now - tick);
  }

  /** The damage to expect if it first touches us at one point, and has passed us at another. */
  double damage(double firstX, double firstY, double lastX, double lastY) {
    double first = sineTo(firstX, firstY);
    double last = sineTo(lastX, lastY);
    double half = halfWidth(firstX, firstY);
    return upTo(Math.max(first, last) + half) - upTo(Math.min(first, last) - half);
  }

  /** Teaches the shooter's aim, once, where the wave found us. */
  void onMet(Body me) {
    if (!met) {
      met = true;
      double sine = sineTo(me.x(), me.y());
      double half = halfWidth(me.x(), me.y());
      bearings.between(sine - half, sine + half, byGuess);
      aim.onMet(byGuess, nearest);
    }
  }

  /** Teaches it a bullet that hit us. */
  void onHit(TrackedBullet bullet, Body me) {
    onMet(me);
    double sine = sineTo(bullet.x, bullet.y);
    double half = HIT_BLUR / Math.max(Physics.HALF_WIDTH, me.distanceTo(x, y));
    bearings.between(sine - half, sine + half, byGuess);
    aim.onHit(byGuess, nearest);
  }

  /** Paints a dot for each bin, the brighter the more damage it holds. */
  void paint(Graphics2D graphics, long now) {
    double radius = (now - tick) * speed;
    for (int bin = 0; bin < BINS && radius > 0; bin++) {
      double sine = (2.0 * bin + 1) / BINS - 1;
      double cosine = Math.sqrt(1 - sine * sine);
      float alpha = (float) Math.max(0, Math.min(1, 2 * (damages[bin + 1] - damages[bin])));
      graphics.setColor(new Color(1, 0.15f, 0.05f, alpha));
      graphics.fillOval(
          (int) (x + radius * (cosine * east + sine * north)) - 2,
          (int) (y + radius * (cosine * north - sine * east)) - 2,
          4,
          4);
    }
  }

  /** Half of a robot's width at a point, as a bearing. Its square does not turn. */
  private double halfWidth(double pointX, double pointY) {
    double dx = Math.abs(pointX - x);
    double dy = Math.abs(pointY - y);
    return Physics.HALF_WIDTH * (dx + dy + 1) / (dx * dx + dy * dy + 1);
  }

  private double upTo(double sine) {
    double place = (sine + 1) * BINS / 2;
    if (place <= 0 || place >= BINS) {
      return damages[place <= 0 ? 0 : BINS];
    }
    int bin = (int) place;
    return damages[bin] + (place - bin) * (damages[bin + 1] - damages[bin]);
  }
}
