package reprise.internal.weigh;

import reprise.internal.model.Priors;

/**
 * How this enemy's exponents differ from the {@link Priors}, by an extended Kalman filter. A weight
 * that varies much between enemies moves fast at first, weights that vary together move together,
 * and all slow down as the evidence grows.
 */
public final class Adaptation {
  /** The share of what was learned that each wave forgets, since an enemy may change. */
  private static final double FORGETTING = 0.001;

  private static final double MOST_CHANGE = 5;

  private final double[] changes;
  private final double[][] atFirst;
  private final double[][] covariances;
  private final double[] gains;

  Adaptation(Priors priors) {
    int columns = priors.columns();
    changes = new double[columns];
    gains = new double[columns];
    atFirst = new double[columns][columns];
    covariances = new double[columns][];
    for (int one = 0; one < columns; one++) {
      for (int other = 0; other < columns; other++) {
        atFirst[one][other] = priors.covariance(one, other);
      }
      covariances[one] = atFirst[one].clone();
    }
  }

  public double change(int column) {
    return changes[column];
  }

  /** Returns the doubt that is left in two changes. */
  public double covariance(int one, int other) {
    return covariances[one][other];
  }

  void setChange(int column, double change) {
    changes[column] = Math.max(-MOST_CHANGE, Math.min(MOST_CHANGE, change));
  }

  /** Takes a step. The gradient's outer product stands in for the curvature. */
  void learn(float[] gradient) {
    double surprise = 1;
    for (int one = 0; one < gains.length; one++) {
      double gain = 0;
      for (int other = 0; other < gains.length; other++) {
        gain += covariances[one][other] * gradient[other];
      }
      gains[one] = gain;
      surprise += gain * gradient[one];
    }
    for (int one = 0; one < gains.length; one++) {
      double step = gains[one] / surprise;
      setChange(one, changes[one] * (1 - FORGETTING / 2) + step);
      double[] row = covariances[one];
      double[] first = atFirst[one];
      for (int other = 0; other < row.length; other++) {
        row[other] =
            (row[other] - step * gains[other]) * (1 - FORGETTING) + FORGETTING * first[other];
      }
    }
  }
}
