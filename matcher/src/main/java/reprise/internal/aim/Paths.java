package reprise.internal.aim;

/**
 * One virtual gun's replayed matches for one wave: where each would be hit, how it differed from
 * the present, and the share of belief that it was given.
 */
final class Paths {
  /** The differences of a path: first those of its {@link Context}, then these. */
  static final int AGE = Context.FEATURES;

  static final int BLOCKED = AGE + 1;
  static final int BLOCKED_FOR = AGE + 2;

  /** The first of the two depths of {@link Bruises}. */
  static final int BRUISES = AGE + 3;

  /** The first of the scores over {@link #WINDOW_COUNT} window lengths. */
  static final int WINDOWS = AGE + 5;

  static final int WINDOW_COUNT = 3;
  static final int DIFFERENCES = WINDOWS + WINDOW_COUNT;

  /** The frame that each path follows. */
  final long[] frames;

  /** The offsets between which a bullet hits each path. */
  final float[] lows;

  final float[] highs;
  final float[] shares;

  /** By path, then difference. */
  final float[] differences;

  int size;

  Paths(int most) {
    frames = new long[most];
    lows = new float[most];
    highs = new float[most];
    shares = new float[most];
    differences = new float[most * DIFFERENCES];
  }

  /** Where the next path's differences start. */
  int next() {
    return size * DIFFERENCES;
  }
}
