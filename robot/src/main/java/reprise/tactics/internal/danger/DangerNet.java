package reprise.tactics.internal.danger;

import java.util.Arrays;
import reprise.tactics.internal.wave.DangerBins;

/**
 * A small neural network that scores each bin of a wave by what the guesses say of that bin. It has
 * one hidden layer of rectified units, beside a linear path, and the same weights for every bin.
 *
 * <p>The weights are rows of {@link #ROW}: one for each hidden unit, and a last for the linear
 * path. A row has the inputs' weights, the contexts', and what the unit counts in the score.
 */
public final class DangerNet {
  /** The numbers for each bin, in fours for {@link #addInputs}. */
  public static final int INPUTS = 32;

  /** The numbers for the whole wave. The first is always 1. */
  public static final int CONTEXTS = 8;

  public static final int HIDDEN = 24;
  public static final int ROW = INPUTS + CONTEXTS + 1;
  public static final int WEIGHTS = (HIDDEN + 1) * ROW;

  /** The hidden units and the scores of the latest {@link #run}, by bin. */
  public final float[][] hidden = new float[HIDDEN][DangerBins.BINS];

  public final float[] scores = new float[DangerBins.BINS];

  private final float[] weights;

  /** Uses an array of weights, and does not copy it. */
  public DangerNet(float[] weights) {
    this.weights = weights;
  }

  /** Scores a wave. */
  public void run(float[][] inputs, float[] contexts) {
    Arrays.fill(scores, 0);
    addInputs(inputs, HIDDEN * ROW, scores);
    for (int unit = 0; unit < HIDDEN; unit++) {
      float bias = 0;
      for (int context = 0; context < CONTEXTS; context++) {
        bias += weights[unit * ROW + INPUTS + context] * contexts[context];
      }
      Arrays.fill(hidden[unit], bias);
      addInputs(inputs, unit * ROW, hidden[unit]);
      rectify(hidden[unit], weights[unit * ROW + ROW - 1], scores);
    }
  }

  private void addInputs(float[][] inputs, int row, float[] sums) {
    for (int input = 0; input < INPUTS; input += 4) {
      addFour(inputs, input, row + input, sums);
    }
  }

  /** Shaped for the compiler's vectors: every array is read at the same index. */
  private void addFour(float[][] inputs, int input, int weight, float[] sums) {
    float[] a = inputs[input];
    float[] b = inputs[input + 1];
    float[] c = inputs[input + 2];
    float[] d = inputs[input + 3];
    float ofA = weights[weight];
    float ofB = weights[weight + 1];
    float ofC = weights[weight + 2];
    float ofD = weights[weight + 3];
    for (int bin = 0; bin < sums.length; bin++) {
      sums[bin] += ofA * a[bin] + ofB * b[bin] + ofC * c[bin] + ofD * d[bin];
    }
  }

  private static void rectify(float[] unit, float weight, float[] scores) {
    for (int bin = 0; bin < unit.length; bin++) {
      unit[bin] = 0.5f * (unit[bin] + Math.abs(unit[bin]));
      scores[bin] += weight * unit[bin];
    }
  }
}
