package reprise.bench.fit.gun;

import java.util.Set;
import reprise.internal.model.Model;
import reprise.internal.model.Table;

/** Climbs some of a model's tables, by Adam with decoupled decay (Loshchilov and Hutter, 2019). */
final class Adam {
  private static final float KEEP_MEAN = 0.9f;
  private static final float KEEP_SQUARE = 0.99f;

  private final Model model;
  private final Set<Table> tables;
  private final Model means = new Model();
  private final Model squares = new Model();
  private int steps;

  Adam(Model model, Set<Table> tables) {
    this.model = model;
    this.tables = tables;
  }

  /** Takes a step, and sets the slopes to 0. */
  void step(Model slopes, double rate) {
    steps++;
    double meanBias = 1 - Math.pow(KEEP_MEAN, steps);
    double squareBias = 1 - Math.pow(KEEP_SQUARE, steps);
    for (Table table : tables) {
      for (int row = 0; row < table.rows; row++) {
        float[] numbers = model.table(table)[row];
        float[] slope = slopes.table(table)[row];
        float[] mean = means.table(table)[row];
        float[] square = squares.table(table)[row];
        for (int i = 0; i < table.width; i++) {
          mean[i] += (1 - KEEP_MEAN) * (slope[i] - mean[i]);
          square[i] += (1 - KEEP_SQUARE) * (slope[i] * slope[i] - square[i]);
          double climb = mean[i] / meanBias / (Math.sqrt(square[i] / squareBias) + 1e-4);
          numbers[i] += (float) (rate * pace(table) * (climb - decay(table) * numbers[i]));
          slope[i] = 0;
        }
      }
    }
    model.drawCurves();
  }

  private static double pace(Table table) {
    return switch (table) {
      case SHIFTS -> 0.15;
      case GUESS_FACTORS -> 0.6;
      default -> 1;
    };
  }

  private static double decay(Table table) {
    return switch (table) {
      case MEANS -> 0;
      case GUESS_FACTORS -> 0.5;
      case SHIFTS -> 0.1;
      default -> 0.04;
    };
  }
}
