package reprise.internal.store;

import reprise.internal.scan.Track;
import reprise.internal.vote.Ensemble;
import reprise.physics.Physics;

/** Shows a gun its saved frames as if they were scans, some at a time. That allocates nothing. */
final class Recall {
  /** A track takes an enemy with less for disabled, which a saved one never was. */
  private static final double LEAST_ENERGY = 0.1;

  private final MovementReader reader;
  private final Frame frame;
  private final Track track;
  private final Ensemble ensemble;
  private boolean hasFrame;

  /** Whether the gun's logs end with {@link #frame}. */
  private boolean unbroken;

  private long tick;

  Recall(MovementReader reader, Track track, Ensemble ensemble) {
    this.reader = reader;
    this.track = track;
    this.ensemble = ensemble;
    frame = reader.frame();
    hasFrame = reader.next();
  }

  boolean isDone() {
    return !hasFrame;
  }

  /** Says that the gun has logged something else. */
  void interrupt() {
    unbroken = false;
  }

  /** Logs some frames. It leaves the track on the saved field, with the saved enemy. */
  void play(int frames) {
    show(true, unbroken ? Track.UNHEARD : ensemble);
    unbroken = true;
    for (int left = frames; left > 0 && (hasFrame = reader.next()); left--) {
      show(frame.startsRun, ensemble);
      if (frame.power > 0) {
        ensemble.fired(frame.power);
      }
    }
  }

  private void show(boolean starts, Track.Listener listener) {
    if (starts) {
      double least = 2 * Physics.HALF_WIDTH;
      track.newRound(Math.max(least, frame.fieldWidth), Math.max(least, frame.fieldHeight));
    }
    track.scan(
        tick++,
        frame.myX,
        frame.myY,
        frame.x,
        frame.y,
        frame.headingRadians,
        frame.velocity,
        Math.max(LEAST_ENERGY, frame.energy),
        listener);
  }
}
