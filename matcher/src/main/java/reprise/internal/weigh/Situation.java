package reprise.internal.weigh;

import reprise.internal.features.FeatureLog;
import reprise.internal.features.Features;
import reprise.internal.model.Columns;
import reprise.internal.model.Model;
import reprise.internal.model.Network;
import reprise.internal.model.Table;

/** Doubts each path for its guess factor, by what the {@link Network} makes of the present. */
public final class Situation implements Difference {
  private final Features present;
  private final FeatureLog log;
  private final Model model;
  private final float[] doubts = new float[Table.GUESS_FACTORS.rows];

  /** Reads the present by a model. */
  public Situation(Features present, FeatureLog log, Model model) {
    this.present = present;
    this.log = log;
    this.model = model;
  }

  /** Returns how many rows of {@link Table#GUESS_FACTORS} lie before a guess factor. */
  public static float place(float guessFactor) {
    return (guessFactor + 1) / 2 * (Table.GUESS_FACTORS.rows - 1.001f);
  }

  @Override
  public void write(Paths paths) {
    Network network = paths.network;
    network.see(model, present.values(), log.newest(), paths.bulletSpeed);
    float[][] rows = model.table(Table.GUESS_FACTORS);
    for (int row = 0; row < rows.length; row++) {
      doubts[row] = network.output(rows[row]);
    }
    float[] column = paths.differences[Columns.GUESS_FACTOR];
    for (int path = 0; path < paths.size; path++) {
      float place = place(paths.guessFactors[path]);
      int row = (int) place;
      column[path] = doubts[row] + (place - row) * (doubts[row + 1] - doubts[row]);
    }
  }
}
