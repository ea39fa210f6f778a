package reprise.tactics.internal.danger;

import reprise.match.KnnIndex;
import reprise.match.Neighbours;
import reprise.tactics.internal.wave.AimedWave;
import reprise.tactics.internal.wave.DangerBins;
import reprise.tactics.internal.wave.EnemyWave;
import reprise.tactics.internal.wave.SurfingFeatures;

/**
 * One view of the past: guess factors from earlier waves, in a k-NN index with weights of its own.
 * A neighbour at a distance d counts 1 / ((1 + d²)(1 + fading × age))².
 */
public final class GuessFactorLog {
  /** The places among a view's settings, after the features' weights. */
  public static final int FADING = SurfingFeatures.FEATURES;

  /** The weight of an even spread beside the neighbours. */
  public static final int DOUBT = FADING + 1;

  /** How far off a neighbour may be, in half widths of our robot. */
  public static final int WIDTH = DOUBT + 1;

  public static final int SETTINGS = WIDTH + 1;

  private static final int MOST_WORK = 10_000;

  public final View view;

  /** Those of the latest {@link #recall}. */
  public final Neighbours nearest;

  private final KnnIndex index;
  private final double[] settings;

  GuessFactorLog(View view, double[] settings, int mostEntries) {
    this.view = view;
    this.settings = settings;
    KnnIndex.Builder builder = KnnIndex.builder().capacity(Math.min(view.capacity, mostEntries));
    for (int feature = 0; feature < SurfingFeatures.FEATURES; feature++) {
      builder.feature("feature " + feature, 0, 1, settings[feature]);
    }
    index = builder.build();
    nearest = new Neighbours(view.neighbours);
  }

  /** Returns what one of the {@link #nearest} counts. */
  public double weight(int rank) {
    double distance = nearest.distance(rank);
    double root = (1 + distance * distance) * (1 + settings[FADING] * nearest.age(rank));
    return 1 / (root * root);
  }

  /** Returns where one of the {@link #nearest} lies on a wave. */
  public double offset(AimedWave shot, int rank) {
    return shot.offset(nearest.value(rank), view.precise);
  }

  void add(AimedWave shot, double offset) {
    index.add(shot.features, shot.guessFactor(offset, view.precise));
  }

  /** Writes chances that add up to 1. */
  void recall(EnemyWave shot, DangerBins out) {
    index.find(shot.features, 0, MOST_WORK, nearest);
    out.reset(shot.wave, 0);
    double all = 0;
    for (int rank = 0; rank < nearest.size(); rank++) {
      all += weight(rank);
    }
    for (int rank = 0; rank < nearest.size(); rank++) {
      out.add(offset(shot, rank), (float) (weight(rank) / all));
    }
    out.blur(settings[WIDTH] * shot.wave.halfWidthRadians());
    out.normalise();
    out.dilute(all / (all + settings[DOUBT]));
  }
}
