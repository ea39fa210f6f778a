package reprise.internal.aim;

import static reprise.internal.aim.Paths.DIFFERENCES;

import java.util.Arrays;

/**
 * How much each difference between a match and the present counts, learned from this enemy.
 *
 * <p>A path's share of belief is the softmax of minus its weighted differences. When a wave has
 * passed, the weights take one step up the gradient of the log of the belief that was given to
 * where the enemy went: neighbourhood components analysis (Goldberger and others, 2004), online.
 * Each step is scaled by its weight's recent gradients, as in RMSProp.
 */
final class Metric {
  /** A usual step changes a weight, plus 1, by this share. */
  private static final double RATE = 0.013;

  /** Added to the belief, so that a wave which no path foresaw teaches little. */
  private static final double FLOOR = 0.3;

  /** A path agrees with the truth by a bell curve this wide, in half widths of the enemy. */
  private static final double KERNEL = 0.9;

  /** The share of the way back to its prior that a weight goes at each step. */
  private static final double PULL = 0.0005;

  /** The steps over which a gradient's usual size is averaged. */
  private static final int REMEMBERED_STEPS = 300;

  private static final float MAX_WEIGHT = 200;

  final float[] weights;

  private final float[] prior;
  private final float[] gradient = new float[DIFFERENCES];
  private final float[] squares = new float[DIFFERENCES];
  private final float[] agreements;
  private int steps;

  Metric(float[] prior, int mostPaths) {
    this.prior = prior;
    weights = prior.clone();
    agreements = new float[mostPaths];
  }

  /** Gives the paths shares that add up to 1. */
  void weigh(Paths paths) {
    float nearest = Float.MAX_VALUE;
    for (int path = 0; path < paths.size; path++) {
      float distance = 0;
      for (int i = 0; i < DIFFERENCES; i++) {
        distance += weights[i] * paths.differences[path * DIFFERENCES + i];
      }
      paths.shares[path] = distance;
      nearest = Math.min(nearest, distance);
    }
    float total = 0;
    for (int path = 0; path < paths.size; path++) {
      paths.shares[path] = (float) Math.exp(nearest - paths.shares[path]);
      total += paths.shares[path];
    }
    for (int path = 0; path < paths.size; path++) {
      paths.shares[path] /= total;
    }
  }

  /** Learns from a wave that hit the enemy between two offsets. */
  void learn(Paths paths, double low, double high) {
    if (paths.size < 2) {
      return;
    }
    double middle = (low + high) / 2;
    double width = KERNEL * (high - low) / 2 + 1e-9;
    float belief = 0;
    for (int path = 0; path < paths.size; path++) {
      double miss = ((paths.lows[path] + paths.highs[path]) / 2 - middle) / width;
      agreements[path] = (float) Math.exp(-miss * miss / 2);
      belief += paths.shares[path] * agreements[path];
    }
    Arrays.fill(gradient, 0);
    for (int path = 0; path < paths.size; path++) {
      float pull = (float) (paths.shares[path] * (belief - agreements[path]) / (belief + FLOOR));
      for (int i = 0; i < DIFFERENCES; i++) {
        gradient[i] += pull * paths.differences[path * DIFFERENCES + i];
      }
    }
    steps = Math.min(steps + 1, REMEMBERED_STEPS);
    for (int i = 0; i < DIFFERENCES; i++) {
      squares[i] += (gradient[i] * gradient[i] - squares[i]) / steps;
      double step = RATE * (weights[i] + 1) * gradient[i] / (Math.sqrt(squares[i]) + 1e-3);
      weights[i] =
          (float)
              Math.max(0, Math.min(MAX_WEIGHT, weights[i] + step + PULL * (prior[i] - weights[i])));
    }
  }
}
