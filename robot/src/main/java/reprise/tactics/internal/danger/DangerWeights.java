package reprise.tactics.internal.danger;

import reprise.internal.model.NamedTables;

/** All of a {@link DangerModel} that is fitted offline. {@code reprise fit danger} writes it. */
public final class DangerWeights {
  /** The names of two tables. Each view has one more, of its own name. */
  public static final String SHARES = "SHARES";

  public static final String NET = "NET";

  /** Each {@link View}'s settings, as {@link GuessFactorLog} orders them. */
  public final double[][] views = new double[View.values().length][];

  /** The guesses' shares before anything is known. */
  public final double[] shares;

  public final float[] net = new float[DangerNet.WEIGHTS];

  /** Makes a copy of the fitted weights. */
  public DangerWeights() {
    NamedTables tables = new NamedTables(FittedDanger.TABLES);
    int place = 0;
    for (View view : View.values()) {
      views[place++] = tables.read(view.name(), GuessFactorLog.SETTINGS);
    }
    shares = tables.read(SHARES, DangerModel.GUESSES);
    double[] weights = tables.read(NET, net.length);
    for (int weight = 0; weight < net.length; weight++) {
      net[weight] = (float) weights[weight];
    }
  }
}
