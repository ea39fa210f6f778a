package reprise.internal.weigh;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;

/**
 * How much each difference between a match and the present counts, learned from this enemy.
 *
 * <p>A path's share of belief is the softmax of minus its weighted differences. When a wave has
 * passed, the weights take one step up the gradient of the log of the belief that was given to
 * where the enemy went: neighbourhood components analysis (Goldberger and others, 2004), online.
 * Each step is scaled by its weight's recent gradients, as in RMSProp.
 */
public final class Metric {
  /** Every {@link Difference#column id} is below this. */
  public static final int IDS = 128;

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

  private final Difference[] differences;
  private final int[] firstColumns;
  private final float[] weights;
  private final float[] prior;
  private final float[] squares;
  private final float[] pulls;
  private int steps;

  /** Weighs by these differences, each with the weights that its columns start from. */
  public Metric(Map<Difference, float[]> priors, int mostPaths) {
    differences = priors.keySet().toArray(new Difference[0]);
    firstColumns = new int[differences.length];
    float[] all = {};
    for (int i = 0; i < differences.length; i++) {
      float[] own = Objects.requireNonNull(priors.get(differences[i]));
      firstColumns[i] = all.length;
      all = Arrays.copyOf(all, all.length + own.length);
      System.arraycopy(own, 0, all, firstColumns[i], own.length);
    }
    prior = all;
    weights = prior.clone();
    squares = new float[prior.length];
    pulls = new float[mostPaths];
  }

  /** Allocates room for one aim's paths. */
  public Paths newPaths() {
    return new Paths(pulls.length, weights.length);
  }

  public float weight(int column) {
    return weights[column];
  }

  /** Returns how far a weight has come from its prior, each plus 1, or NaN for an unknown id. */
  public double ratio(int id) {
    int column = column(id);
    return column < 0 ? Double.NaN : (weights[column] + 1.0) / (prior[column] + 1);
  }

  /** Sets a weight by its {@link #ratio}, unless the id is unknown. */
  public void setRatio(int id, double ratio) {
    int column = column(id);
    if (column >= 0) {
      weights[column] = (float) Math.max(0, Math.min(MAX_WEIGHT, ratio * (prior[column] + 1) - 1));
    }
  }

  private int column(int id) {
    for (int i = 0; i < differences.length; i++) {
      int own = differences[i].column(id);
      if (own >= 0) {
        return firstColumns[i] + own;
      }
    }
    return -1;
  }

  /** Gives the paths shares that add up to 1. */
  public void weigh(Paths paths) {
    for (int i = 0; i < differences.length; i++) {
      differences[i].write(paths, firstColumns[i]);
    }
    Arrays.fill(paths.shares, 0);
    for (int i = 0; i < weights.length; i++) {
      addMultiple(paths.shares, weights[i], paths.differences[i], paths.size);
    }
    float nearest = Float.MAX_VALUE;
    for (int path = 0; path < paths.size; path++) {
      nearest = Math.min(nearest, paths.shares[path]);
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
  public void learn(Paths paths, double low, double high) {
    if (paths.size < 2) {
      return;
    }
    double middle = (low + high) / 2;
    double width = KERNEL * (high - low) / 2 + 1e-9;
    float belief = 0;
    for (int path = 0; path < paths.size; path++) {
      double miss = ((paths.lows[path] + paths.highs[path]) / 2 - middle) / width;
      pulls[path] = (float) Math.exp(-miss * miss / 2);
      belief += paths.shares[path] * pulls[path];
    }
    for (int path = 0; path < paths.size; path++) {
      pulls[path] = (float) (paths.shares[path] * (belief - pulls[path]) / (belief + FLOOR));
    }
    steps = Math.min(steps + 1, REMEMBERED_STEPS);
    for (int i = 0; i < weights.length; i++) {
      float gradient = 0;
      for (int path = 0; path < paths.size; path++) {
        gradient += pulls[path] * paths.differences[i][path];
      }
      squares[i] += (gradient * gradient - squares[i]) / steps;
      double step = RATE * (weights[i] + 1) * gradient / (Math.sqrt(squares[i]) + 1e-3);
      weights[i] =
          (float)
              Math.max(0, Math.min(MAX_WEIGHT, weights[i] + step + PULL * (prior[i] - weights[i])));
    }
  }

  private static void addMultiple(float[] sums, float weight, float[] column, int count) {
    for (int i = 0; i < count; i++) {
      sums[i] += weight * column[i];
    }
  }
}
