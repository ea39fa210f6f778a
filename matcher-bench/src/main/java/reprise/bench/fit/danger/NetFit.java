package reprise.bench.fit.danger;

import static reprise.tactics.internal.danger.DangerNet.CONTEXTS;
import static reprise.tactics.internal.danger.DangerNet.HIDDEN;
import static reprise.tactics.internal.danger.DangerNet.INPUTS;
import static reprise.tactics.internal.danger.DangerNet.ROW;
import static reprise.tactics.internal.wave.DangerBins.BINS;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import reprise.bench.fit.Adam;
import reprise.tactics.internal.danger.DangerModel;
import reprise.tactics.internal.danger.DangerNet;
import reprise.tactics.internal.wave.DangerBins;

/** Fits the danger net by backpropagation, for the likelihood of the true bullets. */
final class NetFit {
  private static final int BATCH = 32;
  private static final double FIRST_RATE = 0.006;
  private static final double LEAST_SLOPE = 1e-8;
  private static final double DECAY = 0.01;
  private static final double FIRST_SPREAD = 0.2;

  private final float[] weights;
  private final DangerNet net;
  private final Adam adam = new Adam(DangerNet.WEIGHTS, LEAST_SLOPE);
  private final Random random = new Random(1);
  private final DangerBins danger = new DangerBins();
  private final float[] errors = new float[BINS];
  private final float[] unitErrors = new float[BINS];

  /** Overwrites the weights with a net that starts as the plain mixture. */
  NetFit(float[] weights) {
    this.weights = weights;
    net = new DangerNet(weights);
    for (int weight = 0; weight < weights.length; weight++) {
      boolean intoHidden = weight < HIDDEN * ROW && weight % ROW < ROW - 1;
      weights[weight] = intoHidden ? (float) (FIRST_SPREAD * random.nextGaussian()) : 0;
    }
    weights[HIDDEN * ROW + DangerModel.SLOW_MIXTURE] = 1;
  }

  /** Goes through the examples once, as one of so many passes, over which the rate falls to 0. */
  void learn(List<WaveExample> examples, int pass, int passes) {
    Collections.shuffle(examples, random);
    for (int i = 0; i < examples.size(); i++) {
      addSlopes(examples.get(i));
      if (i % BATCH == BATCH - 1) {
        double rate = FIRST_RATE * (1 - (pass + (double) i / examples.size()) / passes);
        double[] moves = adam.step();
        for (int weight = 0; weight < weights.length; weight++) {
          weights[weight] += (float) (rate * (moves[weight] - DECAY * weights[weight]));
        }
      }
    }
  }

  /** The net's danger for an example, until the next call. */
  DangerBins danger(WaveExample example) {
    net.run(example.inputs, example.contexts);
    danger.softmax(net.scores);
    return danger;
  }

  private void addSlopes(WaveExample example) {
    DangerBins chances = danger(example);
    for (int bin = 0; bin < BINS; bin++) {
      errors[bin] = example.truth[bin] - chances.get(bin);
    }
    double[] gradient = adam.gradient;
    for (int input = 0; input < INPUTS; input++) {
      gradient[HIDDEN * ROW + input] += dot(errors, example.inputs[input]);
    }
    for (int unit = 0; unit < HIDDEN; unit++) {
      int row = unit * ROW;
      float[] hidden = net.hidden[unit];
      gradient[row + ROW - 1] += dot(errors, hidden);
      float sum = 0;
      for (int bin = 0; bin < BINS; bin++) {
        unitErrors[bin] = hidden[bin] > 0 ? errors[bin] * weights[row + ROW - 1] : 0;
        sum += unitErrors[bin];
      }
      for (int input = 0; input < INPUTS; input++) {
        gradient[row + input] += dot(unitErrors, example.inputs[input]);
      }
      for (int context = 0; context < CONTEXTS; context++) {
        gradient[row + INPUTS + context] += sum * example.contexts[context];
      }
    }
  }

  /** In fours, so that no addition waits for the one before. */
  private static float dot(float[] a, float[] b) {
    float sum = 0;
    for (int i = 0; i < BINS; i += 4) {
      sum += (a[i] * b[i] + a[i + 1] * b[i + 1]) + (a[i + 2] * b[i + 2] + a[i + 3] * b[i + 3]);
    }
    return sum;
  }
}
