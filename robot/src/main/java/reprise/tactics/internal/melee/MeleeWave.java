package reprise.tactics.internal.melee;

import static reprise.tactics.internal.steer.Walls.inside;

import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.wave.DangerBins;
import reprise.tactics.internal.wave.EnemyWave;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.Paint;
import reprise.tactics.internal.world.Rules;
import reprise.tactics.internal.world.Shot;
import reprise.tactics.internal.world.World;
import reprise.turn.BulletEvent;
import reprise.turn.Canvas;

/** A shot in a melee, and the chance of its bullet at each bearing. */
final class MeleeWave extends Shot {
  private static final int BINS = 127;

  /** The bearing of each bin's edge, from a sine of -1 to 1. */
  private static final float[] EDGES = new float[BINS + 1];

  static {
    for (int edge = 0; edge <= BINS; edge++) {
      EDGES[edge] = 2f * edge / BINS - 1;
    }
  }

  /** What is not known of a wave's origin blurs the bearing of a hit by this many units. */
  private static final double HIT_BLUR = 6;

  /** How far off its tick may be, as the radar is elsewhere most of the time. */
  double doubtTicks;

  /** The part of a tick by which it is held to have left after that. */
  private double lateTicks;

  private double speed;
  private double ticksPerUnit;
  private final Rules rules;

  private final Bearings bearings = new Bearings();

  /** The damage to expect from all bullets up to each bin's edge. */
  private final float[] damages = new float[BINS + 1];

  private final double[] byGuess = new double[Bearings.GUESSES];
  private EnemyAim aim = new EnemyAim(null);
  private double nearest;
  private boolean met;

  /** The direction to us. */
  private double east;

  private double north;

  MeleeWave(Rules rules) {
    this.rules = rules;
    rough = true;
  }

  /** Starts the wave of the shot that an enemy's newest scan shows. */
  void fire(World world, Enemy enemy, EnemyAim enemyAim) {
    aim = enemyAim;
    // Nearly every gun fires as soon as it is cool.
    doubtTicks = Math.max(0, enemy.tick() - 1 - enemy.firedTick()) / 4.0;
    lateTicks = doubtTicks - Math.round(doubtTicks);
    met = false;
    double ahead = (enemy.firedTick() + doubtTicks - enemy.tick()) * enemy.body.velocity();
    set(
        enemy.name,
        enemy.firedTick() + Math.round(doubtTicks),
        inside(enemy.body.x() + ahead * enemy.body.east(), world.width()),
        inside(enemy.body.y() + ahead * enemy.body.north(), world.height()),
        enemy.lastPower());
    speed = speed();
    ticksPerUnit = 1 / speed;
    Body me = world.trail.at(tick);
    double distance = Math.max(1, me.distanceTo(x, y));
    east = (me.x() - x) / distance;
    north = (me.y() - y) / distance;
    nearest = Targets.nearest(distance * distance, Targets.appealOfOthers(world, enemy));
    double atUs = aim.atUs(nearest);
    bearings.guess(this, world, enemy);
    for (int guess = 0; guess < Bearings.GUESSES; guess++) {
      double share = guess == Bearings.STRAY ? 1 - atUs : atUs;
      byGuess[guess] = Physics.bulletDamage(power) * share * aim.rate(guess);
    }
    bearings.upTo(EDGES, byGuess, damages);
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
    return Math.sqrt(dx * dx + dy * dy) * ticksPerUnit - flownTicks(now);
  }

  /** The ticks that it takes from a robot's edge to its middle. */
  double halfWidthTicks() {
    return Physics.HALF_WIDTH * ticksPerUnit;
  }

  /** The damage to expect if it first touches us at one point, and has passed us at another. */
  double damage(double firstX, double firstY, double lastX, double lastY) {
    double first = sineTo(firstX, firstY);
    double last = sineTo(lastX, lastY);
    double half = halfWidth(firstX, firstY);
    double middle = (first + last) / 2;
    double reach = Math.abs(first - last) / 2 + half;
    return upTo(middle + reach) - upTo(middle - reach);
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
  void onHit(BulletEvent bullet, Body me) {
    onMet(me);
    double sine = sineTo(bullet.x(), bullet.y());
    double half = HIT_BLUR / Math.max(Physics.HALF_WIDTH, me.distanceTo(x, y));
    bearings.between(sine - half, sine + half, byGuess);
    aim.onHit(byGuess, nearest);
  }

  /** Writes the chance of its bullet into the bins of a duel's wave from the same point. */
  void writeDanger(EnemyWave shot) {
    DangerBins danger = shot.danger;
    danger.reset(shot.wave, 0);
    double halfBin = (danger.offsetRadians(1) - danger.offsetRadians(0)) / 2;
    double before = damageUpTo(shot.wave.headingRadians(danger.offsetRadians(0) - halfBin));
    for (int bin = 0; bin < DangerBins.BINS; bin++) {
      double after = damageUpTo(shot.wave.headingRadians(danger.offsetRadians(bin) + halfBin));
      danger.add(
          danger.offsetRadians(bin),
          (float) (Math.max(0, after - before) / Physics.bulletDamage(power)));
      before = after;
    }
    danger.sum();
  }

  @Override
  protected double flownTicks(long now) {
    return super.flownTicks(now) - lateTicks;
  }

  /** Paints a dot for each bin, the brighter the more damage it holds. */
  void paint(Canvas canvas, long now) {
    double radius = flownTicks(now) * speed;
    for (int bin = 0; bin < BINS && radius > 0; bin++) {
      double sine = (2.0 * bin + 1) / BINS - 1;
      double cosine = Math.sqrt(1 - sine * sine);
      canvas.setColor(Paint.faded(Paint.RED, 2.5 * (damages[bin + 1] - damages[bin])));
      canvas.dot(
          x + radius * (cosine * east + sine * north),
          y + radius * (cosine * north - sine * east),
          2);
    }
  }

  /** Half of a robot's width at a point, as a bearing. */
  private double halfWidth(double pointX, double pointY) {
    return rules.halfWidthSine(pointX - x, pointY - y);
  }

  private double damageUpTo(double headingRadians) {
    return upTo(sineTo(x + Math.sin(headingRadians), y + Math.cos(headingRadians)));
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
