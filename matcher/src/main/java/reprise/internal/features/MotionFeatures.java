package reprise.internal.features;

import reprise.internal.scan.Track;
import reprise.physics.Physics;

/** How the enemy has moved of late. */
final class MotionFeatures {
  /** A power of two, and more than the longest run of frames that a feature averages. */
  private static final int MEMORY = 64;

  private static final double EPSILON = 1e-6;

  int direction = 1;

  private final Track track;
  private final Levels levels;

  /** Running sums of velocity and of turn since the last break, by frame. */
  private final double[] travelled = new double[MEMORY];

  private final double[] turned = new double[MEMORY];

  /** The frame count. Those after it are the counts at which something last happened. */
  private long now;

  private long reversal;
  private long braking;
  private long speedChange;
  private double speed;
  private double acceleration;

  MotionFeatures(Track track, Levels levels) {
    this.track = track;
    this.levels = levels;
  }

  void onBreak() {
    now = 0;
    reversal = 0;
    braking = 0;
    speedChange = 0;
    travelled[0] = 0;
    turned[0] = 0;
    speed = Math.abs(track.enemy().velocity());
  }

  void onFrame() {
    double velocity = track.enemy().velocity();
    acceleration = Math.abs(velocity) - speed;
    speed = Math.abs(velocity);
    travelled[slot(now + 1)] = travelled[slot(now)] + velocity;
    turned[slot(now + 1)] = turned[slot(now)] + track.turnRadians();
    now++;
    if (velocity * direction < -EPSILON) {
      direction = -direction;
      reversal = now;
      acceleration = 1;
    }
    braking = acceleration < -EPSILON ? now : braking;
    speedChange = Math.abs(acceleration) > 0.01 ? now : speedChange;
  }

  void describe(int side, double flightTicks) {
    levels.put(Features.SPEED, speed / Physics.MAX_SPEED);
    levels.putSigned(Features.ACCELERATION, acceleration);
    levels.putTicks(Features.SINCE_REVERSAL, now - reversal, 20);
    levels.putTicks(Features.SINCE_BRAKING, now - braking, flightTicks / 2);
    levels.putTicks(Features.SINCE_SPEED_CHANGE, now - speedChange, flightTicks / 2);
    levels.putTicks(Features.SINCE_BREAK, now, 60);
    levels.putSigned(Features.SHORT_TRAVEL, direction * mean(travelled, 16) / Physics.MAX_SPEED);
    levels.putSigned(Features.LONG_TRAVEL, direction * mean(travelled, 50) / Physics.MAX_SPEED);
    levels.putSigned(Features.TURN, side * mean(turned, 1) / Physics.MAX_TURN_RADIANS);
    levels.putSigned(Features.MEAN_TURN, 2 * side * mean(turned, 10) / Physics.MAX_TURN_RADIANS);
  }

  private double mean(double[] sums, int ticks) {
    return (sums[slot(now)] - sums[slot(Math.max(0, now - ticks))]) / ticks;
  }

  private static int slot(long frame) {
    return (int) frame & (MEMORY - 1);
  }
}
