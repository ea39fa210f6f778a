package reprise.bench.fit.gun;

import reprise.internal.model.Columns;
import reprise.internal.model.Model;
import reprise.internal.model.Table;
import reprise.internal.weigh.Adaptation;

/** How the weights vary between enemies: one step of expectation maximisation. */
final class Spread {
  /** Hundreds of robots are few for a whole covariance, so each correlation is cut by this. */
  private static final double SHRINKAGE = 0.35;

  private final double[][] sums = new double[Columns.COUNT][Columns.COUNT];
  private double total;

  /** Adds what a gun has learned by the end of a duel, which counts by its shots. */
  void add(Adaptation learned, long shots) {
    total += shots;
    for (int one = 0; one < Columns.COUNT; one++) {
      for (int other = 0; other < Columns.COUNT; other++) {
        double product = learned.change(one) * learned.change(other);
        sums[one][other] += shots * (product + learned.covariance(one, other));
      }
    }
  }

  void writeTo(Model model) {
    for (int one = 0; one < Columns.COUNT; one++) {
      for (int other = 0; other < Columns.COUNT; other++) {
        double kept = one == other ? 1 : 1 - SHRINKAGE;
        model.table(Table.COVARIANCES)[one][other] = (float) (kept * sums[one][other] / total);
      }
    }
  }
}
