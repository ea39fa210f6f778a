package reprise.internal.weigh;

/** The falling exponential, to about one part in 5,000, from a table. */
final class Decay {
  /** Beyond this it stays level, so that no sum of its values is 0. */
  private static final int MOST = 24;

  private static final int STEPS = 32;
  private static final float[] VALUES = new float[MOST * STEPS + 2];

  static {
    for (int i = 0; i < VALUES.length; i++) {
      VALUES[i] = (float) Math.exp(-(double) i / STEPS);
    }
  }

  private Decay() {}

  /** Returns e to the power of minus x, which is not negative. */
  static float of(float x) {
    float place = (x < MOST ? x : MOST) * STEPS;
    int i = (int) place;
    return VALUES[i] + (place - i) * (VALUES[i + 1] - VALUES[i]);
  }
}
