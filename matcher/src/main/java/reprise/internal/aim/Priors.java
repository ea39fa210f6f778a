package reprise.internal.aim;

/**
 * The weights that each {@link Metric} starts from. They are what the metrics learn by themselves,
 * averaged over the tuning opponents: docs/how-it-works.md has the method.
 */
final class Priors {
  /** A row for each of a path's differences, and the columns pattern, recent and context. */
  private static final float[][] WEIGHTS = {
    {0.5f, 0.5f, 4.4f}, // acceleration
    {0.4f, 1.7f, 4.1f}, // retreat
    {0.3f, 0.4f, 4.5f}, // turn
    {0.9f, 0.9f, 3.2f}, // flight
    {1.3f, 0.3f, 1.9f}, // wall ahead
    {0.3f, 0.6f, 1.3f}, // orbit ahead
    {0.6f, 0.3f, 0.7f}, // speed
    {0.7f, 0.2f, 0.8f}, // since braking
    {0.3f, 0.2f, 0.9f}, // nearest wall
    {0.2f, 1.6f, 0.5f}, // from shot
    {0.1f, 0.5f, 0.4f}, // until bullet
    {0.6f, 0.9f, 0.6f}, // since break
    {0.3f, 1.1f, 0.5f}, // since reversal
    {0.3f, 0.6f, 0.8f}, // last leg
    {0.5f, 0.3f, 0.8f}, // mean turn
    {0.4f, 0.4f, 0.3f}, // orbit behind
    {0.3f, 0.5f, 0.2f}, // short travel
    {0.1f, 0.4f, 0.5f}, // long travel
    {0.1f, 1.0f, 0.2f}, // age
    {0.5f, 6.7f, 3.4f}, // blocked
    {2.5f, 2.9f, 5.0f}, // blocked for
    {0.1f, 0.9f, 0.1f}, // fresh bruises
    {0.1f, 0.3f, 0.1f}, // similar bruises
    {0.6f, 0.1f, 0.2f}, // window of 4
    {0.6f, 0.3f, 0.5f}, // window of 16
    {0.2f, 0.0f, 0.0f}, // window of 48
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
