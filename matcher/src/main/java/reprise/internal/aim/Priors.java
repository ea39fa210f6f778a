package reprise.internal.aim;

/**
 * The weights that each {@link Metric} starts from. They are what the metrics learn by themselves,
 * averaged over the tuning opponents: docs/how-it-works.md has the method.
 */
final class Priors {
  /** A row for each of a path's differences, and the columns pattern, recent and context. */
  private static final float[][] WEIGHTS = {
    {0.4f, 1.5f, 0.8f}, // speed
    {0.4f, 0.9f, 4.1f}, // acceleration
    {0.2f, 1.2f, 4.6f}, // retreat
    {0.3f, 0.3f, 3.3f}, // flight
    {0.4f, 0.9f, 2.1f}, // wall ahead
    {0.3f, 0.7f, 1.2f}, // orbit ahead
    {0.2f, 0.3f, 0.3f}, // orbit behind
    {0.2f, 0.2f, 1.0f}, // nearest wall
    {0.4f, 0.7f, 0.9f}, // since braking
    {0.1f, 0.1f, 0.5f}, // since reversal
    {0.3f, 0.6f, 0.9f}, // last leg
    {0.2f, 0.1f, 0.3f}, // short travel
    {0.2f, 0.3f, 0.6f}, // long travel
    {0.3f, 0.9f, 4.2f}, // turn
    {0.4f, 0.5f, 1.1f}, // mean turn
    {0.2f, 0.1f, 0.5f}, // from shot
    {0.1f, 0.2f, 0.3f}, // until bullet
    {0.2f, 0.2f, 0.7f}, // since break
    {0.2f, 0.3f, 0.2f}, // age
    {0.8f, 2.3f, 3.6f}, // blocked
    {2.5f, 2.6f, 5.2f}, // blocked for
    {0.1f, 0.1f, 0.1f}, // fresh bruises
    {0.1f, 0.1f, 0.1f}, // similar bruises
    {0.2f, 0.2f, 0.3f}, // window of 4
    {0.2f, 0.2f, 0.5f}, // window of 16
    {0.1f, 0.0f, 0.0f}, // window of 48
    {0.3f, 0.0f, 0.0f}, // window of 128
  };

  private Priors() {}

  static float[] column(int column) {
    float[] weights = new float[Paths.DIFFERENCES];
    for (int row = 0; row < weights.length; row++) {
      weights[row] = WEIGHTS[row][column];
    }
    return weights;
  }
}
