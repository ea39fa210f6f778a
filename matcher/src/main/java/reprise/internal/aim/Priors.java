package reprise.internal.aim;

import java.util.Arrays;

/** The weights that each replay gun's {@link Metric} starts from. */
final class Priors {
  static final float[] CONTEXT = even();
  static final float[] RECENT = even();
  static final float[] PATTERN = even();

  private Priors() {}

  private static float[] even() {
    float[] weights = new float[Paths.DIFFERENCES];
    Arrays.fill(weights, 1.5f);
    return weights;
  }
}
