package reprise.internal.store;

/** Reads what a {@link MovementWriter} wrote, a frame at a time and without allocating. */
final class MovementReader {
  private final Coder coder;
  private final Motion motion;
  private final NumberModel lengths = new NumberModel();
  private int framesLeft;
  private int leftInRun;

  MovementReader(Coder coder, int mostFrames) {
    this.coder = coder;
    motion = new Motion(coder, new Precision(coder, Fidelity.FINE), false);
    framesLeft = mostFrames;
  }

  /** The frame that {@link #next} overwrites. */
  Frame frame() {
    return motion.frame;
  }

  /** Returns whether there was another frame. Once there is none, do not call it again. */
  boolean next() {
    if (leftInRun > 0) {
      motion.step();
    } else {
      leftInRun = lengths.unsigned(coder, 0);
      motion.start(motion.frame);
    }
    return leftInRun-- > 0 && framesLeft-- > 0 && !coder.isSpent();
  }
}
