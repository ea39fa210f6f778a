package reprise.tactics.internal.world;

import reprise.internal.Angles;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.turn.Scan;

/** The newest scan of one other robot, and the shot that it gave away. A teammate is one too. */
public final class Enemy {
  /** A radar that spins sees every robot in range twice in this time. */
  static final int LOST_TICKS = 18;

  private static final double USUAL_POWER = 2;
  private static final double ROUNDING = 1e-6;

  /** A power is rounded to this fraction, since 0.5 cools a tick later than a hair less does. */
  private static final double POWER_STEPS = 1e11;

  public final String name;
  public final Body body;

  /** The tick in which the world read the newest scan. */
  long readTick = -1;

  private final Rules rules;
  private long tick = -1;
  private double headingRadians;
  private double energy;
  private double turnRadians;
  private double firedPower;
  private double lastPower = USUAL_POWER;
  private long coolTick;
  private long firedTick;

  /** What it has gained since its newest scan by causes that we saw. */
  private double credit;

  /** The round's inactivity damage as of that scan. */
  private double drained;

  private double lastDrop;
  private long lastTick;
  private boolean crashed;

  /** Whether its newest scan showed the speed of the one before. */
  private boolean steady;

  Enemy(String name, Rules rules, double width, double height) {
    this.name = name;
    this.rules = rules;
    coolTick = rules.ticksToCool(Rules.FIRST_HEAT);
    body = new Body(rules.physics);
    body.setField(width, height);
  }

  /** Takes a scan, and the inactivity damage that it includes. */
  void scan(long now, Scan scan, double inactivityDamage) {
    double oldSpeed = Math.abs(body.velocity());
    boolean known = tick >= 0 && now - tick <= LOST_TICKS;
    body.place(scan.x(), scan.y(), scan.headingRadians(), scan.velocity());
    double turn = Angles.relative(scan.headingRadians() - headingRadians);
    turnRadians = known ? turn / Math.max(1, now - tick) : 0;
    double drop = energy + credit - (inactivityDamage - drained) - scan.energy();
    if (!known && !isAbout(drop, 0)) {
      // It may have fired at any time.
      coolTick = Math.max(coolTick, now);
    }
    lastDrop = known ? drop : 0;
    crashed = scan.velocity() == 0 && body.touchesWall() && oldSpeed > 0;
    double power = !crashed ? lastDrop : now <= coolTick ? 0 : lessCrash(lastDrop, oldSpeed);
    steady = Math.abs(scan.velocity()) == oldSpeed;
    firedPower = 0;
    if (scan.energy() == 0 && power > ROUNDING && now > coolTick) {
      // A robot may fire the last of its energy. That bullet flies as the weakest does.
      power = Math.max(power, Physics.MIN_POWER);
    }
    if (power > Physics.MIN_POWER - ROUNDING && power < Physics.MAX_POWER + ROUNDING) {
      onFired(
          Math.rint(power * POWER_STEPS) / POWER_STEPS,
          Math.max(tick, Math.min(coolTick, now - 1)));
    }
    lastTick = tick;
    tick = now;
    headingRadians = scan.headingRadians();
    energy = scan.energy();
    credit = 0;
    drained = inactivityDamage;
  }

  /** Notes a change of its energy whose cause we saw, so that it is not taken for a shot. */
  void credit(double energyChange) {
    credit += energyChange;
  }

  /**
   * In a melee, bullets that we never see change an enemy's energy and hide its shot. If the newest
   * scan shows such a change and the gun was cool, this takes it to have fired as it did last.
   */
  void assumeHiddenShot() {
    boolean changed = !crashed && Math.abs(lastDrop) > Physics.MIN_POWER + ROUNDING;
    if (changed && firedPower == 0 && tick > coolTick) {
      onFired(lastPower, Math.max(lastTick, coolTick));
    }
  }

  /** Notes a shot that the newest scan shows, and that was ordered no sooner than a tick. */
  public void onFired(double power, long orderTick) {
    firedPower = power;
    lastPower = power;
    firedTick = orderTick;
    coolTick = orderTick + rules.reloadTicks(power);
  }

  /** Returns the tick of the newest scan. */
  public long tick() {
    return tick;
  }

  /** Returns its heading. */
  public double headingRadians() {
    return headingRadians;
  }

  /** Returns its energy, with the hits that we have seen since the scan. */
  public double energy() {
    return Math.max(0, energy + credit);
  }

  /** Returns the change of heading in a tick, since the scan before. */
  public double turnRadians() {
    return turnRadians;
  }

  /** Returns the power of the shot that the newest scan shows, or 0. */
  public double firedPower() {
    return firedPower;
  }

  /** Returns the power of its latest shot. */
  public double lastPower() {
    return lastPower;
  }

  /** Returns the first tick in which it can give the order to fire, as far as we have seen. */
  public long coolTick() {
    return coolTick;
  }

  /** Returns the first tick in which it can have ordered its latest shot. */
  public long firedTick() {
    return firedTick;
  }

  /** Returns the heading from a point to the enemy. */
  public double bearingRadiansFrom(Body from) {
    return Angles.atan2(body.x() - from.x(), body.y() - from.y());
  }

  /** Returns the distance from a point to the enemy. */
  public double distanceFrom(Body from) {
    return from.distanceTo(body.x(), body.y());
  }

  /** Takes off what a wall cost. The speed of the crash is not seen: it was kept, raised or cut. */
  private double lessCrash(double drop, double oldSpeed) {
    if (rules.crashesAtItsPace()) {
      return drop - Rules.wallDamage(Math.min(Physics.MAX_SPEED, oldSpeed + (steady ? 0 : 1)));
    }
    if (oldSpeed <= 2) {
      // It may as well have braked, so the wall counts only if the rest is nothing or its usual
      // shot.
      double rest = drop - Rules.wallDamage(oldSpeed + 1);
      return isAbout(rest, 0) || isAbout(rest, lastPower) ? rest : drop;
    }
    boolean explained =
        isAbout(drop, Rules.wallDamage(oldSpeed)) || isAbout(drop, Rules.wallDamage(oldSpeed - 2));
    if (isAbout(drop - Rules.wallDamage(oldSpeed), lastPower)
        || isAbout(drop - Rules.wallDamage(oldSpeed - 2), lastPower)) {
      return lastPower;
    }
    return explained ? 0 : drop - Rules.wallDamage(Math.min(Physics.MAX_SPEED, oldSpeed + 1));
  }

  private static boolean isAbout(double value, double other) {
    return Math.abs(value - other) < ROUNDING;
  }
}
