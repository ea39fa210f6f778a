package reprise.bench.recordings.melee;

import reprise.internal.Angles;
import reprise.physics.Physics;

/** A gun that turns and cools by the engines' default rules, and always fires one power. */
final class Turret {
  static final double POWER = 2;
  static final double COOLING_RATE = 0.1;

  private static final double MAX_TURN_RADIANS = Math.toRadians(20);
  private static final double FIRST_HEAT = 3;

  private double headingRadians;
  private long hotTicks = ticks(FIRST_HEAT);
  private boolean aligned;

  double headingRadians() {
    return headingRadians;
  }

  /** The ticks until it is cool. */
  long hotTicks() {
    return hotTicks;
  }

  /** Fires if it is cool and on its aim, and returns whether it did. */
  boolean fire() {
    boolean ready = aligned && hotTicks == 0;
    hotTicks = ready ? ticks(Physics.gunHeat(POWER)) : hotTicks;
    aligned = false;
    return ready;
  }

  void turnTo(double wantedRadians) {
    double turn = Angles.relative(wantedRadians - headingRadians);
    aligned = Math.abs(turn) <= MAX_TURN_RADIANS;
    headingRadians =
        Angles.absolute(headingRadians + (aligned ? turn : Math.copySign(MAX_TURN_RADIANS, turn)));
  }

  void cool() {
    hotTicks = Math.max(0, hotTicks - 1);
  }

  private static long ticks(double heat) {
    return Math.round(heat / COOLING_RATE);
  }
}
