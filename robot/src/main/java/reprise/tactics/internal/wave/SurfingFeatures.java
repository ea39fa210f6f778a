package reprise.tactics.internal.wave;

import reprise.internal.Angles;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;

/** One tick of a duel as the enemy's gun sees it, and the features of a shot aimed in it. */
public final class SurfingFeatures {
  public static final int LATERAL_SPEED = 0;
  static final int SPEED = 1;
  static final int RETREAT = 2;
  static final int ACCELERATION = 3;
  public static final int FLIGHT = 4;
  static final int WALL_AHEAD = 5;
  static final int WALL_BEHIND = 6;
  static final int REACH_AHEAD = 7;
  static final int REACH_BEHIND = 8;
  static final int SINCE_REVERSAL = 9;
  static final int SINCE_BRAKING = 10;
  static final int SINCE_SPEED_CHANGE = 11;
  static final int RECENT_TRAVEL = 12;
  static final int LONG_TRAVEL = 13;
  static final int LAST_VISIT = 14;

  /** How far a tick wave is from a real shot, in the gun's cycle. */
  static final int VIRTUALITY = 15;

  /** Each is from 0 to 1. */
  public static final int FEATURES = 16;

  /** What the two means of the lateral velocity keep of their past at each tick. */
  private static final double RECENT_KEEP = 0.85;

  private static final double LONG_KEEP = 0.96;

  private static final double MOVING = 1e-3;
  private static final double LONGEST_FLIGHT_TICKS = 70;

  /** A wall beyond this many escape angles does not count. */
  private static final double WALL_REACH = 1.5;

  public final Body me = new Body();

  public long tick;
  public double headingRadians;
  public double turnRadians;
  public double enemyX;
  public double enemyY;

  /** Clockwise around the enemy: now, and as a fading mean. */
  public double lateralVelocity;

  public double longLateralVelocity;

  /** +1 if we last circled the enemy clockwise, and -1 if not. */
  int side = 1;

  private double recentLateralVelocity;
  private double acceleration;
  private double ticksSinceReversal;
  private double ticksSinceBraking;
  private double ticksSinceSpeedChange;

  /** Becomes the present, which follows {@code before}. */
  void read(World world, Enemy enemy, SurfingFeatures before) {
    me.copyFrom(world.me);
    tick = world.tick();
    headingRadians = world.headingRadians();
    turnRadians = Angles.relative(headingRadians - before.headingRadians);
    enemyX = enemy.body.x();
    enemyY = enemy.body.y();
    lateralVelocity = me.lateralVelocity(enemyX, enemyY);
    recentLateralVelocity =
        RECENT_KEEP * before.recentLateralVelocity + (1 - RECENT_KEEP) * lateralVelocity;
    longLateralVelocity =
        LONG_KEEP * before.longLateralVelocity + (1 - LONG_KEEP) * lateralVelocity;
    side = Math.abs(lateralVelocity) < MOVING ? before.side : lateralVelocity > 0 ? 1 : -1;
    acceleration = Math.abs(me.velocity()) - Math.abs(before.me.velocity());
    ticksSinceReversal = side == before.side ? before.ticksSinceReversal + 1 : 0;
    ticksSinceBraking = acceleration < -MOVING ? 0 : before.ticksSinceBraking + 1;
    ticksSinceSpeedChange = Math.abs(acceleration) > MOVING ? 0 : before.ticksSinceSpeedChange + 1;
  }

  /** Writes the features of a wave that has been started in this moment. */
  void describe(AimedWave shot) {
    double escape = shot.wave.maxEscapeRadians();
    double flight = Math.max(1, shot.wave.distance() / shot.wave.speed());
    double[] out = shot.features;
    out[LATERAL_SPEED] = Math.abs(lateralVelocity) / Physics.MAX_SPEED;
    out[SPEED] = Math.abs(me.velocity()) / Physics.MAX_SPEED;
    out[RETREAT] = (1 - me.advancingVelocity(enemyX, enemyY) / Physics.MAX_SPEED) / 2;
    out[ACCELERATION] = (1 + acceleration) / 2;
    out[FLIGHT] = flight / LONGEST_FLIGHT_TICKS;
    out[WALL_AHEAD] = me.orbitRoomRadians(enemyX, enemyY, side) / (WALL_REACH * escape);
    out[WALL_BEHIND] = me.orbitRoomRadians(enemyX, enemyY, -side) / (WALL_REACH * escape);
    out[REACH_AHEAD] = shot.aheadRadians / escape;
    out[REACH_BEHIND] = shot.behindRadians / escape;
    out[SINCE_REVERSAL] = ticksSinceReversal / (ticksSinceReversal + flight / 2);
    out[SINCE_BRAKING] = ticksSinceBraking / (ticksSinceBraking + flight / 2);
    out[SINCE_SPEED_CHANGE] = ticksSinceSpeedChange / (ticksSinceSpeedChange + flight / 4);
    out[RECENT_TRAVEL] = (1 + side * recentLateralVelocity / Physics.MAX_SPEED) / 2;
    out[LONG_TRAVEL] = (1 + side * longLateralVelocity / Physics.MAX_SPEED) / 2;
    out[LAST_VISIT] = (1 + side * shot.lastVisit) / 2;
    out[VIRTUALITY] = 0;
    for (int feature = 0; feature < FEATURES; feature++) {
      out[feature] = Math.max(0, Math.min(1, out[feature]));
    }
  }
}
