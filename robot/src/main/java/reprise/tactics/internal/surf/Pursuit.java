package reprise.tactics.internal.surf;

import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.physics.Wave;
import reprise.tactics.internal.danger.CircularPrediction;
import reprise.tactics.internal.danger.DangerModel;
import reprise.tactics.internal.danger.SimulatedGuns;
import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.Rules;

/**
 * A rammer as it answers one {@link Course}: it drives at us, and fires its next shot with one of
 * the simple guns. At its range a wave comes too soon to be dodged unless we were ready for it.
 */
final class Pursuit {
  /** It leads us by this part of the time that it needs to get here. */
  private static final double LEAD = 0.3;

  /** The chance of a hit that a tick of contact is held to cost. */
  private static final double RAM = 0.08;

  /** An aim that misses by this many half widths of our robot counts as no hit at all. */
  private static final double NEAR_MISS = 0.7;

  final Body body = new Body();

  private final Drive drive = new Drive();
  private final Wave wave = new Wave();
  private final CircularPrediction prediction = new CircularPrediction();
  private double power;
  private int aimTick;
  private boolean flying;
  private double linear;
  private double circular;

  /** The shares of its fire that the simple guns explain. */
  private double ofHeadOn;

  private double ofLinear;
  private double ofCircular;

  /** Starts from the newest scan. A shot that is aimed already has a wave of its own. */
  void start(Enemy enemy, long now, Rules rules, DangerModel model) {
    ofHeadOn = model.share(SimulatedGuns.HEAD_ON);
    ofLinear = model.share(SimulatedGuns.LINEAR) + model.share(SimulatedGuns.SHORT_LINEAR);
    ofCircular = model.share(SimulatedGuns.CIRCULAR);
    body.copyFrom(enemy.body);
    power = enemy.lastPower();
    flying = false;
    aimTick = (int) (enemy.coolTick() - 1 - now);
    if (aimTick <= 0) {
      aimTick = Math.max(aimTick, -1) + rules.reloadTicks(power);
    }
  }

  void copyFrom(Pursuit other) {
    body.copyFrom(other.body);
    wave.copyFrom(other.wave);
    power = other.power;
    aimTick = other.aimTick;
    flying = other.flying;
    linear = other.linear;
    circular = other.circular;
    ofHeadOn = other.ofHeadOn;
    ofLinear = other.ofLinear;
    ofCircular = other.ofCircular;
  }

  /** Plays the move that ends in a tick, in which we turned so far, and returns its danger. */
  double step(Body me, double turnRadians, int tick, Rules rules) {
    double lead = LEAD * body.distanceTo(me.x(), me.y()) / Physics.MAX_SPEED * me.velocity();
    boolean touches = rules.touch(me.x() - body.x(), me.y() - body.y());
    drive.goTo(
        body,
        me.x() + lead * me.east(),
        me.y() + lead * me.north(),
        touches ? 0 : Physics.MAX_SPEED);
    body.step(drive.velocity, drive.turnRadians);
    double danger = touches ? RAM : 0;
    if (tick == aimTick) {
      double velocity = body.velocity();
      wave.start(
          body.x() + velocity * body.east(), body.y() + velocity * body.north(), power, 1, me);
      linear = prediction.offsetRadians(me, 0, body.x(), body.y(), wave);
      circular = prediction.offsetRadians(me, turnRadians, body.x(), body.y(), wave);
      flying = true;
    } else if (flying && wave.sweep(me, tick - aimTick)) {
      flying = false;
      danger += chance();
    }
    return danger;
  }

  /** Whether its shot has yet to pass us. */
  boolean isFlying() {
    return flying;
  }

  private double chance() {
    double low = wave.lowRadians();
    double high = wave.highRadians();
    double rest = Math.max(0, 1 - ofHeadOn - ofLinear - ofCircular) / 4;
    return (ofHeadOn + rest) * hit(0, low, high)
        + (ofLinear + rest) * hit(linear, low, high)
        + (ofCircular + rest) * hit(circular, low, high)
        + rest * Math.max(0, Math.min(1, (high - low) / wave.maxEscapeRadians()));
  }

  private double hit(double aim, double low, double high) {
    double miss = Math.max(low - aim, aim - high) / (NEAR_MISS * wave.halfWidthRadians());
    return Math.max(0, Math.min(1, (1 - miss) / 2));
  }
}
