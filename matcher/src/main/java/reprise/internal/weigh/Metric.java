package reprise.internal.weigh;

import java.util.Arrays;
import java.util.List;
import reprise.internal.model.Columns;
import reprise.internal.model.Priors;

/**
 * How much each difference between a match and the present counts. A path's share of belief is the
 * softmax of minus its weighted differences. A weight's exponent is its prior plus the {@link
 * Adaptation} to this enemy.
 */
public final class Metric {
  /** Every id of a saved weight is below this. */
  public static final int IDS = 128;

  private static final double MOST_EXPONENT = 6;

  /** A feature's weight goes below 0 only this steeply: enough to find its way back. */
  private static final float LEAK = 0.1f;

  public final Adaptation adaptation;

  private final Priors priors;
  private final Difference[] differences;
  private final Gradient gradient;
  private final int mostPaths;

  /** Weighs by as many columns as the priors have. The differences write those. */
  public Metric(Priors priors, List<Difference> differences, int mostPaths) {
    this.priors = priors;
    this.differences = differences.toArray(new Difference[0]);
    this.mostPaths = mostPaths;
    adaptation = new Adaptation(priors);
    gradient = new Gradient(mostPaths, priors.columns());
  }

  /** Allocates room for one aim's paths. */
  public Paths newPaths() {
    return new Paths(mostPaths, priors.columns());
  }

  /** Returns a column's weight for this enemy. */
  public double weight(int column) {
    return Math.sinh(Math.min(MOST_EXPONENT, exponent(column)));
  }

  /** Returns about how many times its prior a large weight has become, or NaN for an unknown id. */
  public double ratio(int id) {
    return knows(id) ? Math.exp(adaptation.change(ColumnIds.column(id))) : Double.NaN;
  }

  /** Sets a weight by its {@link #ratio}, unless the id is unknown. */
  public void setRatio(int id, double ratio) {
    if (knows(id)) {
      adaptation.setChange(ColumnIds.column(id), Math.log(ratio));
    }
  }

  /** Shifts the paths, and gives them shares that add up to 1. */
  public void weigh(Paths paths) {
    for (Difference difference : differences) {
      difference.write(paths);
    }
    Arrays.fill(paths.shares, 0);
    for (int column = 0; column < paths.weights.length; column++) {
      double exponent = exponent(column);
      float power = (float) Math.exp(Math.min(MOST_EXPONENT, exponent));
      float half = exponent < 0 && Columns.isFeature(column) ? LEAK / 2 : 0.5f;
      paths.weights[column] = half * (power - 1 / power);
      paths.slopes[column] = half * (power + 1 / power);
      float[] sums = column == Columns.SHIFT ? paths.middles : paths.shares;
      addMultiple(sums, paths.weights[column], paths.differences[column], paths.size);
    }
    float nearest = Float.MAX_VALUE;
    for (int path = 0; path < paths.size; path++) {
      nearest = paths.shares[path] < nearest ? paths.shares[path] : nearest;
    }
    float total = 0;
    for (int path = 0; path < paths.size; path++) {
      paths.shares[path] = Decay.of(paths.shares[path] - nearest);
      total += paths.shares[path];
    }
    for (int path = 0; path < paths.size; path++) {
      paths.shares[path] /= total;
    }
  }

  /** Learns from a wave that hit the enemy between two offsets. */
  public void learn(Paths paths, double low, double high) {
    if (paths.size > 1) {
      gradient.of(paths, low, high);
      adaptation.learn(gradient.byExponent);
    }
  }

  static void addMultiple(float[] sums, float weight, float[] column, int count) {
    for (int i = 0; i < count; i++) {
      sums[i] += weight * column[i];
    }
  }

  private double exponent(int column) {
    return priors.mean(column) + adaptation.change(column);
  }

  private boolean knows(int id) {
    return ColumnIds.column(id) >= 0 && ColumnIds.column(id) < priors.columns();
  }
}
