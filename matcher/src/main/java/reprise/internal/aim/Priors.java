package reprise.internal.aim;

/**
 * The weights that each {@link Metric} starts from. They are what the metrics learn by themselves,
 * averaged over the tuning opponents: docs/how-it-works.md has the method.
 */
final class Priors {
  /** A row for each of a path's differences, and the columns pattern, recent and context. */
  private static final float[][] WEIGHTS = {
    {0.5f, 0.5f, 1.6f}, // acceleration
    {0.4f, 1.7f, 3.3f}, // retreat
    {0.3f, 0.4f, 2.9f}, // turn
    {0.6f, 0.3f, 1.0f}, // speed
    {0.7f, 0.2f, 0.7f}, // since braking
    {0.2f, 1.6f, 0.3f}, // from shot
    {1.3f, 0.3f, 1.1f}, // wall ahead
    {0.3f, 0.6f, 0.7f}, // orbit ahead
    {0.3f, 1.1f, 0.5f}, // since reversal
    {0.9f, 0.9f, 2.6f}, // flight
    {0.3f, 0.2f, 0.3f}, // nearest wall
    {0.1f, 0.5f, 0.2f}, // until bullet
    {0.6f, 0.9f, 1.0f}, // since break
    {0.3f, 0.6f, 0.4f}, // last leg
    {0.5f, 0.3f, 0.3f}, // mean turn
    {0.4f, 0.4f, 0.4f}, // orbit behind
    {0.3f, 0.5f, 0.2f}, // short travel
    {0.1f, 0.4f, 0.5f}, // long travel
    {0.1f, 1.0f, 0.2f}, // age
    {0.5f, 6.7f, 4.7f}, // blocked
    {2.5f, 2.9f, 5.7f}, // blocked for
    {0.1f, 0.9f, 0.1f}, // fresh bruises
    {0.1f, 0.3f, 0.0f}, // similar bruises
    {0.6f, 0.0f, 0.0f}, // window of 4
    {0.6f, 0.0f, 0.0f}, // window of 16
    {0.2f, 0.0f, 0.0f}, // window of 48
  };

  private Priors() {}

  static float[] of(Role role) {
    int column = role == Role.PATTERN ? 0 : role == Role.RECENT ? 1 : 2;
    float[] weights = new float[Paths.DIFFERENCES];
    for (int row = 0; row < weights.length; row++) {
      weights[row] = WEIGHTS[row][column];
    }
    return weights;
  }
}
