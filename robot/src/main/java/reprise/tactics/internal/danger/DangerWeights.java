package reprise.tactics.internal.danger;

import java.util.Arrays;

/** All of a {@link DangerModel} that is fitted offline. {@code reprise fit danger} writes it. */
public final class DangerWeights {
  /** Each {@link View}'s settings, as {@link GuessFactorLog} orders them. */
  public final double[][] views = new double[View.values().length][];

  /** The guesses' shares before anything is known. */
  public final double[] shares;

  public final float[] net = new float[DangerNet.WEIGHTS];

  /** Makes a copy of the fitted weights. */
  public DangerWeights() {
    double[] settings = parse(FittedDanger.VIEWS, views.length * GuessFactorLog.SETTINGS);
    for (int view = 0; view < views.length; view++) {
      int from = view * GuessFactorLog.SETTINGS;
      views[view] = Arrays.copyOfRange(settings, from, from + GuessFactorLog.SETTINGS);
    }
    shares = parse(FittedDanger.SHARES, DangerModel.GUESSES);
    double[] weights = parse(FittedDanger.NET, net.length);
    for (int weight = 0; weight < net.length; weight++) {
      net[weight] = (float) weights[weight];
    }
  }

  private static double[] parse(String text, int count) {
    String[] words = text.split(" ", count);
    double[] numbers = new double[count];
    for (int i = 0; i < count; i++) {
      numbers[i] = Double.parseDouble(words[i]);
    }
    return numbers;
  }
}
