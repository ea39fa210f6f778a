package reprise.robot.world;

import reprise.physics.Body;
import reprise.physics.Physics;

/** The newest scan of one enemy, and the shot that it gave away. */
public final class Enemy {
  /** What the engine takes from every robot in each tick, once nobody has been hurt for long. */
  private static final double INACTIVITY_DAMAGE = 0.1;

  /** Every gun's heat as a round starts. */
  private static final double FIRST_HEAT = 3;

  private static final double USUAL_POWER = 2;

  private static final double ROUNDING = 1e-6;

  public final String name;
  public final Body body = new Body();

  public long tick = -1;
  public double headingRadians;
  public double energy;

  /** The change of heading in a tick, since the scan before. */
  public double turnRadians;

  /** The power of the bullet that the energy lost since the scan before stands for, or 0. */
  public double firedPower;

  /** The power of its latest shot. */
  public double lastPower = USUAL_POWER;

  /** The first tick in which it can give the order to fire, as far as we have seen. */
  public long coolTick;

  /** The first tick in which it can have ordered its latest shot. */
  public long firedTick;

  private final double coolingRate;
  private double lastDrop;
  private long lastTick;
  private boolean crashed;

  /** Starts a round on a field of this size. */
  public Enemy(String name, double width, double height, double coolingRate) {
    this.name = name;
    this.coolingRate = coolingRate;
    coolTick = ticksToCool(FIRST_HEAT);
    body.setField(width, height);
  }

  /** Takes a scan. */
  public void scan(
      long now, double x, double y, double newHeadingRadians, double velocity, double newEnergy) {
    double oldSpeed = Math.abs(body.velocity());
    boolean first = tick < 0;
    body.place(x, y, newHeadingRadians, velocity);
    turnRadians =
        first
            ? 0
            : Math.IEEEremainder(newHeadingRadians - headingRadians, 2 * Math.PI)
                / Math.max(1, now - tick);
    double drop = first ? 0 : energy - newEnergy;
    boolean idling = isAbout(drop, INACTIVITY_DAMAGE) && isAbout(lastDrop, INACTIVITY_DAMAGE);
    double power = drop;
    crashed = velocity == 0 && body.touchesWall() && oldSpeed > 0;
    if (crashed) {
      power = now <= coolTick ? 0 : lessCrash(drop, oldSpeed);
    }
    firedPower =
        !idling && power > Physics.MIN_POWER - ROUNDING && power < Physics.MAX_POWER + ROUNDING
            ? power
            : 0;
    if (firedPower > 0) {
      onFired(firedPower, Math.max(tick, Math.min(coolTick, now - 1)));
    }
    lastDrop = drop;
    lastTick = tick;
    tick = now;
    headingRadians = newHeadingRadians;
    energy = newEnergy;
  }

  /**
   * In a melee, bullets that we never see change an enemy's energy and hide its shot. If the newest
   * scan shows such a change and the gun was cool, this takes it to have fired as it did last.
   */
  public void assumeHiddenShot() {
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
    coolTick = orderTick + ticksToCool(Physics.gunHeat(power));
  }

  /** Returns the heading from a point to the enemy. */
  public double bearingRadiansFrom(Body from) {
    return Math.atan2(body.x() - from.x(), body.y() - from.y());
  }

  /** Returns the distance from a point to the enemy. */
  public double distanceFrom(Body from) {
    return from.distanceTo(body.x(), body.y());
  }

  private int ticksToCool(double heat) {
    return (int) Math.ceil(heat / coolingRate - ROUNDING);
  }

  /** Takes off what a wall cost. The speed of the crash is not seen: it was kept, raised or cut. */
  private static double lessCrash(double drop, double oldSpeed) {
    if (oldSpeed <= 2) {
      return drop;
    }
    boolean explained = isAbout(drop, crash(oldSpeed)) || isAbout(drop, crash(oldSpeed - 2));
    return explained ? 0 : drop - crash(Math.min(Physics.MAX_SPEED, oldSpeed + 1));
  }

  /** From the engine's {@code Rules.getWallHitDamage}. */
  private static double crash(double speed) {
    return Math.max(0, speed / 2 - 1);
  }

  private static boolean isAbout(double value, double other) {
    return Math.abs(value - other) < ROUNDING;
  }
}
