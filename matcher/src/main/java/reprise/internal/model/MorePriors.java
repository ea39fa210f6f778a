package reprise.internal.model;

/** Some priors, and after them columns that are independent of all others. */
final class MorePriors implements Priors {
  /** About what the fitted features have. */
  private static final double VARIANCE = 0.4;

  private final Priors first;
  private final double[] means;

  MorePriors(Priors first, float[] weights) {
    this.first = first;
    means = new double[weights.length];
    for (int i = 0; i < means.length; i++) {
      means[i] = Math.log(weights[i] + Math.hypot(weights[i], 1));
    }
  }

  @Override
  public int columns() {
    return first.columns() + means.length;
  }

  @Override
  public double mean(int column) {
    return column < first.columns() ? first.mean(column) : means[column - first.columns()];
  }

  @Override
  public double covariance(int one, int other) {
    if (Math.max(one, other) < first.columns()) {
      return first.covariance(one, other);
    }
    return one == other ? VARIANCE : 0;
  }
}
