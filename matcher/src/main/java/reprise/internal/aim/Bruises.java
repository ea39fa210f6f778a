package reprise.internal.aim;

import java.util.Arrays;

/**
 * Where our bullets have hit, as guess factors: -1 to 1 across the enemy's reach, positive the way
 * that it was circling. An enemy that learns stays away from there, so its past misleads. Against
 * one that does not learn, the {@link Metric} soon gives this no weight.
 */
final class Bruises {
  private static final int HITS = 64;
  private static final int BINS = 40;

  /** The guess factors over which a bruise falls to half its depth. */
  private static final double WIDTH = 0.15;

  /** What a bruise keeps of its depth at each later hit, among the fresh and the similar ones. */
  private static final float KEEP_FRESH = 0.8f;

  private static final float KEEP_SIMILAR = 0.96f;

  /** The features that wave surfers sort their hits by. */
  private static final int[] SEGMENTS = {
    Context.SPEED, Context.ACCELERATION, Context.FLIGHT, Context.ORBIT_AHEAD, Context.SINCE_BRAKING
  };

  /** How fast a hit stops being similar as those features differ. */
  private static final float FOCUS = 4;

  /** Brings a depth to the size of the other differences. */
  private static final float DEPTH = 4;

  private final float[][] shapes = new float[HITS][BINS + 1];
  private final int[][] contexts = new int[HITS][Context.FEATURES];
  private final float[] fresh = new float[BINS + 1];
  private final float[] similar = new float[BINS + 1];
  private int newest;
  private int size;

  /** Notes a hit by a bullet that was aimed in this context. */
  void add(double guessFactor, int[] features) {
    newest = (newest + 1) % HITS;
    size = Math.min(size + 1, HITS);
    System.arraycopy(features, 0, contexts[newest], 0, Context.FEATURES);
    for (int bin = 0; bin <= BINS; bin++) {
      double widths = (2.0 * bin / BINS - 1 - guessFactor) / WIDTH;
      shapes[newest][bin] = (float) (DEPTH / (1 + widths * widths));
      fresh[bin] += (1 - KEEP_FRESH) * (shapes[newest][bin] - fresh[bin]);
    }
  }

  /** Averages the hits whose context was like the present one. */
  void prepare(int[] features) {
    Arrays.fill(similar, 0);
    float fade = 1;
    float total = 1e-3f;
    for (int age = 0; age < size; age++) {
      int hit = (newest - age + HITS) % HITS;
      int difference = 0;
      for (int feature : SEGMENTS) {
        difference += Math.abs(features[feature] - contexts[hit][feature]);
      }
      float weight = fade * (float) Math.exp(-FOCUS * difference / Context.LEVELS);
      float[] shape = shapes[hit];
      for (int bin = 0; bin <= BINS; bin++) {
        similar[bin] += weight * shape[bin];
      }
      total += weight;
      fade *= KEEP_SIMILAR;
    }
    for (int bin = 0; bin <= BINS; bin++) {
      similar[bin] /= total;
    }
  }

  /** Writes the depth of the fresh bruises at a guess factor, and then that of the similar ones. */
  void write(double guessFactor, float[] out, int offset) {
    int bin = Math.max(0, Math.min(BINS, (int) ((guessFactor + 1) / 2 * BINS + 0.5)));
    out[offset] = fresh[bin];
    out[offset + 1] = similar[bin];
  }
}
