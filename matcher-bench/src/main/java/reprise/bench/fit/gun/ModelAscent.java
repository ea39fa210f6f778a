package reprise.bench.fit.gun;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import reprise.bench.fit.Adam;
import reprise.internal.model.Model;
import reprise.internal.model.Table;

/** Climbs some of a model's tables, by Adam with decoupled decay (Loshchilov and Hutter, 2019). */
final class ModelAscent {
  private static final double LEAST_SLOPE = 1e-4;

  private final Model model;
  private final Map<Table, Adam> adams = new EnumMap<>(Table.class);

  ModelAscent(Model model, Set<Table> tables) {
    this.model = model;
    tables.forEach(table -> adams.put(table, new Adam(table.rows * table.width, LEAST_SLOPE)));
  }

  /** Takes a step, and sets the slopes to 0. */
  void step(Model slopes, double rate) {
    adams.forEach((table, adam) -> step(table, adam, slopes.table(table), rate * pace(table)));
    model.drawCurves();
  }

  private void step(Table table, Adam adam, float[][] slopes, double rate) {
    for (int i = 0; i < adam.gradient.length; i++) {
      adam.gradient[i] = slopes[i / table.width][i % table.width];
      slopes[i / table.width][i % table.width] = 0;
    }
    double[] moves = adam.step();
    for (int i = 0; i < moves.length; i++) {
      float[] row = model.table(table)[i / table.width];
      row[i % table.width] += (float) (rate * (moves[i] - decay(table) * row[i % table.width]));
    }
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
