package reprise.bench.fit.danger;

import java.util.Arrays;
import reprise.tactics.internal.danger.Guesses;
import reprise.tactics.internal.wave.DangerBins;
import reprise.tactics.internal.wave.EnemyWave;

/** One wave for the net to learn from: its inputs, and where its bullet was. */
final class WaveExample {
  /** The truth is blurred by this many half widths of our robot: no dodge is finer. */
  private static final double BLUR = 0.35;

  /** We can usually get this part of the way to either end of our reach. */
  private static final double REACHED = 0.85;

  final float[][] inputs;
  final float[] contexts;

  /** The bullet, as chances by bin. */
  final float[] truth = new float[DangerBins.BINS];

  // The bins that our middle can reach, and those that our robot covers on each side of it.
  private final int first;
  private final int last;
  private final int half;

  WaveExample(Guesses guesses, EnemyWave shot, double offset) {
    inputs = Arrays.stream(guesses.inputs).map(float[]::clone).toArray(float[][]::new);
    contexts = guesses.contexts.clone();
    DangerBins bins = new DangerBins();
    bins.reset(shot.wave, 0);
    bins.add(offset, 1);
    bins.blur(BLUR * shot.wave.halfWidthRadians());
    bins.normalise();
    for (int bin = 0; bin < truth.length; bin++) {
      truth[bin] = bins.get(bin);
    }
    int ahead = (int) bins.place(shot.offset(REACHED, true));
    int behind = (int) bins.place(shot.offset(-REACHED, true));
    first = Math.min(ahead, behind);
    last = Math.max(ahead, behind);
    half = (int) Math.round(bins.place(shot.wave.halfWidthRadians()) - bins.place(0));
  }

  /** The bits by which some chances foretell the bullet better than an even spread. */
  double bits(DangerBins danger) {
    double bits = 0;
    for (int bin = 0; bin < truth.length; bin++) {
      bits += truth[bin] * Math.log(danger.get(bin) * truth.length) / Math.log(2);
    }
    return bits;
  }

  /** The chance of a hit on a robot that goes to the safest place within its reach. */
  double hitAtSafest(DangerBins danger) {
    double least = Double.POSITIVE_INFINITY;
    double hit = 0;
    for (int middle = first; middle <= last; middle++) {
      double feared = 0;
      double real = 0;
      for (int bin = Math.max(0, middle - half);
          bin <= middle + half && bin < truth.length;
          bin++) {
        feared += danger.get(bin);
        real += truth[bin];
      }
      if (feared < least) {
        least = feared;
        hit = real;
      }
    }
    return hit;
  }
}
