package reprise.internal.weigh;

import reprise.internal.model.Columns;
import reprise.internal.model.Network;

/**
 * What one passed wave teaches: the slopes of the logarithm of the belief that its paths gave to
 * where the enemy went. This is neighbourhood components analysis (Goldberger and others, 2004).
 */
public final class Gradient {
  /** Added to the belief, so that a wave which no path foresaw teaches little. */
  private static final float FLOOR = 0.06f;

  /** A path agrees with the truth by a bell curve this wide, in half widths of the enemy. */
  private static final double KERNEL = 0.9;

  /** By path: the slope by its doubt, which is the sum of its weighted differences. */
  public final float[] byDoubt;

  /** By path: the slope by its offset. */
  public final float[] byOffset;

  /** By column: the slope by its weight's exponent. */
  public final float[] byExponent;

  /** Makes room. */
  public Gradient(int mostPaths, int columns) {
    byDoubt = new float[mostPaths];
    byOffset = new float[mostPaths];
    byExponent = new float[columns];
  }

  /** Works out the slopes for an enemy that was hit between two offsets, and returns the value. */
  public double of(Paths paths, double low, double high) {
    float middle = (float) (low + high) / 2;
    float perRadian = (float) (1 / (KERNEL * (high - low) / 2 + 1e-6));
    float belief = 0;
    for (int path = 0; path < paths.size; path++) {
      float miss = (paths.middles[path] - middle) * perRadian;
      byDoubt[path] = paths.shares[path] * Decay.of(miss * miss / 2);
      byOffset[path] = -miss * perRadian * byDoubt[path];
      belief += byDoubt[path];
    }
    float scale = 1 / (belief + FLOOR);
    for (int path = 0; path < paths.size; path++) {
      byDoubt[path] = (paths.shares[path] * belief - byDoubt[path]) * scale;
      byOffset[path] *= scale;
    }
    for (int column = 0; column < byExponent.length; column++) {
      float[] byPath = column == Columns.SHIFT ? byOffset : byDoubt;
      byExponent[column] =
          paths.slopes[column] * Network.dot(byPath, paths.differences[column], paths.size);
    }
    return Math.log(belief + FLOOR);
  }
}
