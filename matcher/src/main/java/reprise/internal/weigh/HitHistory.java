package reprise.internal.weigh;

import java.util.Arrays;
import reprise.internal.features.Features;

/**
 * Where our bullets have hit, as guess factors: -1 to 1 across the enemy's reach, positive the way
 * that it was circling. An enemy that learns stays away from there, so its past misleads. Against
 * one that does not learn, the {@link Metric} soon gives this no weight.
 */
public final class HitHistory implements Difference {
  private static final int HITS = 64;
  private static final int BINS = 40;

  /** The guess factors over which a hit falls to half its height. */
  private static final double WIDTH = 0.15;

  /** What a hit keeps of its height at each later hit, among the fresh and the similar ones. */
  private static final float KEEP_FRESH = 0.8f;

  private static final float KEEP_SIMILAR = 0.96f;

  /** The features that wave surfers sort their hits by. */
  private static final int[] SEGMENTS = {
    Features.SPEED,
    Features.ACCELERATION,
    Features.FLIGHT,
    Features.ORBIT_AHEAD,
    Features.SINCE_BRAKING
  };

  /** How fast a hit stops being similar as those features differ. */
  private static final float FOCUS = 4;

  /** Brings a height to the size of the other differences. */
  private static final float HEIGHT = 4;

  private final float[][] shapes = new float[HITS][BINS + 1];
  private final int[][] segments = new int[HITS][Features.COUNT];
  private final float[] fresh = new float[BINS + 1];
  private final float[] similar = new float[BINS + 1];
  private int newest;
  private int size;
  private final Features present;

  /** What {@link #similar} was worked out for, which all the guns of an aim share. */
  private final int[] preparedFor = new int[Features.COUNT];

  private boolean stale;

  /** Starts with no hit. */
  public HitHistory(Features present) {
    this.present = present;
  }

  /** Notes a hit by a bullet that was aimed at these features. */
  public void add(double guessFactor, int[] features) {
    stale = true;
    newest = (newest + 1) % HITS;
    size = Math.min(size + 1, HITS);
    System.arraycopy(features, 0, segments[newest], 0, Features.COUNT);
    for (int bin = 0; bin <= BINS; bin++) {
      double widths = (2.0 * bin / BINS - 1 - guessFactor) / WIDTH;
      shapes[newest][bin] = (float) (HEIGHT / (1 + widths * widths));
      fresh[bin] += (1 - KEEP_FRESH) * (shapes[newest][bin] - fresh[bin]);
    }
  }

  /** Averages the hits whose features were like the present ones. */
  private void prepare(int[] features) {
    Arrays.fill(similar, 0);
    float fade = 1;
    float total = 1e-3f;
    for (int age = 0; age < size; age++) {
      int hit = (newest - age + HITS) % HITS;
      int difference = 0;
      for (int feature : SEGMENTS) {
        difference += Math.abs(features[feature] - segments[hit][feature]);
      }
      float weight = fade * (float) Math.exp(-FOCUS * difference / Features.LEVELS);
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

  /** Writes how much we have hit where each path ends: of late, and in moments like this one. */
  @Override
  public void write(Paths paths, int first) {
    if (stale || !Arrays.equals(preparedFor, present.values())) {
      System.arraycopy(present.values(), 0, preparedFor, 0, Features.COUNT);
      prepare(preparedFor);
      stale = false;
    }
    for (int path = 0; path < paths.size; path++) {
      int bin = Math.max(0, Math.min(BINS, (int) ((paths.guessFactor(path) + 1) / 2 * BINS + 0.5)));
      paths.differences[first][path] = fresh[bin];
      paths.differences[first + 1][path] = similar[bin];
    }
  }

  @Override
  public int column(int id) {
    return id == 3 || id == 4 ? id - 3 : -1;
  }
}
