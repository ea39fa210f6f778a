package reprise.internal.model;

import reprise.internal.features.Features;

/**
 * A small neural network that reads the present situation. It says which guess factors enemies
 * reach less often from there than their matches suggest.
 */
public final class Network {
  public static final int UNITS = 16;

  /** The features, the log's length, the bullet's speed and a constant. Each is about -2 to 2. */
  public static final int INPUTS = Features.COUNT + 3;

  public final float[] inputs = new float[INPUTS];

  /** Each from -1 to 1, by the softsign function. */
  public final float[] units = new float[UNITS];

  /** Reads a situation. */
  public void see(Model model, int[] features, long frames, double bulletSpeed) {
    for (int feature = 0; feature < Features.COUNT; feature++) {
      inputs[feature] = features[feature] * (4f / Features.LEVELS) - 2;
    }
    // A log longer than those of the fit counts as one of theirs.
    inputs[Features.COUNT] = (float) (Math.log(Math.min(frames, 20_000) + 300.0) - 8.5);
    inputs[Features.COUNT + 1] = (float) (14 - bulletSpeed) / 3;
    inputs[Features.COUNT + 2] = 1;
    float[][] rows = model.table(Table.UNITS);
    for (int unit = 0; unit < UNITS; unit++) {
      float sum = dot(rows[unit], inputs, INPUTS);
      units[unit] = sum / (1 + Math.abs(sum));
    }
  }

  /** Returns the output of a row of {@link Table#GUESS_FACTORS}. */
  public float output(float[] row) {
    return dot(row, units, UNITS) + row[UNITS];
  }

  /** Keeps two sums, since each addition waits for the one before. */
  public static float dot(float[] one, float[] other, int count) {
    float even = count % 2 == 0 ? 0 : one[count - 1] * other[count - 1];
    float odd = 0;
    for (int i = 0; i + 1 < count; i += 2) {
      even += one[i] * other[i];
      odd += one[i + 1] * other[i + 1];
    }
    return even + odd;
  }
}
