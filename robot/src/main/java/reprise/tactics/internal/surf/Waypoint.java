package reprise.tactics.internal.surf;

import reprise.physics.Body;
import reprise.physics.Wave;

/** How far a {@link Course} has come: all that is needed to play on from there. */
final class Waypoint {
  final Body me = new Body();

  /** Each wave, with its hits so far. */
  final Wave[] waves = new Wave[Course.MOST_WAVES];

  final Pursuit pursuit = new Pursuit();

  /** The ticks from now. */
  int tick;

  /** The weighted chances of a hit, from the waves that have passed and from crashes. */
  double danger;

  /** The sum of the samples of our {@link Exposure}, and the latest. */
  double exposure;

  double lastExposure;

  /** The offsets at which the wave of the latest stage met us. */
  double low;

  double high;

  Waypoint() {
    for (int wave = 0; wave < waves.length; wave++) {
      waves[wave] = new Wave();
    }
  }

  /** Takes what the stages from {@code stage} on need, with so many waves in all. */
  void copyFrom(Waypoint other, int stage, int surfed, boolean pursued) {
    me.copyFrom(other.me);
    for (int wave = stage; wave < surfed; wave++) {
      waves[wave].copyFrom(other.waves[wave]);
    }
    if (pursued) {
      pursuit.copyFrom(other.pursuit);
    }
    tick = other.tick;
    danger = other.danger;
    exposure = other.exposure;
    lastExposure = other.lastExposure;
  }
}
