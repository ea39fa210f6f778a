package reprise.internal.weigh;

import java.util.Arrays;
import reprise.internal.features.Features;

/**
 * Where some of our waves met the enemy, as guess factors: all of them for its visits, or those
 * whose bullets hit. A wave surfer keeps to one place until it is hit there, and one with a
 * flattener avoids its visits too. Against other enemies, the {@link Metric} gives this no weight.
 */
public final class WaveHistory implements Difference {
  private static final int WAVES = 64;
  private static final int BINS = 40;

  /** The guess factors over which a wave falls to half its height. */
  private static final float WIDTH = 0.15f;

  /** What a wave keeps of its height at each later one, among the fresh and the similar ones. */
  private static final float KEEP_FRESH = 0.75f;

  private static final float KEEP_SIMILAR = 0.96f;

  /** The features that wave surfers sort their hits by. */
  private static final int[] SEGMENTS = {
    Features.SPEED,
    Features.ACCELERATION,
    Features.FLIGHT,
    Features.ORBIT_AHEAD,
    Features.SINCE_BRAKING
  };

  /** How fast a wave stops being similar as those features differ. */
  private static final float FOCUS = 4;

  /** Brings a height to the size of the other differences. */
  private static final float HEIGHT = 2;

  /** By the bins between a wave and a path, plus {@link #BINS}. */
  private static final float[] SHAPE = new float[2 * BINS + 1];

  static {
    for (int i = 0; i < SHAPE.length; i++) {
      float widths = (i - BINS) * 2f / BINS / WIDTH;
      SHAPE[i] = HEIGHT / (1 + widths * widths);
    }
  }

  private final Features present;
  private final int firstColumn;
  private final int[] bins = new int[WAVES];
  private final int[][] segments = new int[WAVES][SEGMENTS.length];
  private final float[] fresh = new float[BINS + 1];
  private final float[] similar = new float[BINS + 1];
  private final float[] counts = new float[BINS + 1];
  private int newest;
  private int size;

  /** What {@link #similar} was worked out for, which all the guns of an aim share. */
  private final int[] preparedFor = new int[Features.COUNT];

  private boolean stale;

  /** Starts with no wave. It writes to a column and to the next. */
  public WaveHistory(Features present, int firstColumn) {
    this.present = present;
    this.firstColumn = firstColumn;
  }

  /** Notes a wave that was aimed at these features. */
  public void add(double guessFactor, int[] features) {
    stale = true;
    newest = (newest + 1) % WAVES;
    size = Math.min(size + 1, WAVES);
    for (int segment = 0; segment < SEGMENTS.length; segment++) {
      segments[newest][segment] = features[SEGMENTS[segment]];
    }
    bins[newest] = bin((float) Math.max(-1, Math.min(1, guessFactor)));
    for (int bin = 0; bin <= BINS; bin++) {
      fresh[bin] += (1 - KEEP_FRESH) * (SHAPE[BINS - bins[newest] + bin] - fresh[bin]);
    }
  }

  /** Writes how many waves ended where each path does: of late, and in moments like this one. */
  @Override
  public void write(Paths paths) {
    if (stale || !Arrays.equals(preparedFor, present.values())) {
      System.arraycopy(present.values(), 0, preparedFor, 0, Features.COUNT);
      prepare(preparedFor);
      stale = false;
    }
    for (int path = 0; path < paths.size; path++) {
      int bin = bin(paths.guessFactors[path]);
      paths.differences[firstColumn][path] = fresh[bin];
      paths.differences[firstColumn + 1][path] = similar[bin];
    }
  }

  /** Averages the waves whose features were like the present ones. */
  private void prepare(int[] features) {
    Arrays.fill(counts, 0);
    float fade = 1;
    float total = 1e-3f;
    for (int age = 0; age < size; age++) {
      int wave = (newest - age + WAVES) % WAVES;
      int difference = 0;
      for (int segment = 0; segment < SEGMENTS.length; segment++) {
        difference += Math.abs(features[SEGMENTS[segment]] - segments[wave][segment]);
      }
      float weight = fade * Decay.of(FOCUS * difference / Features.LEVELS);
      counts[bins[wave]] += weight;
      total += weight;
      fade *= KEEP_SIMILAR;
    }
    Arrays.fill(similar, 0);
    for (int from = 0; from <= BINS; from++) {
      float share = counts[from] / total;
      for (int bin = 0; share > 0 && bin <= BINS; bin++) {
        similar[bin] += share * SHAPE[BINS - from + bin];
      }
    }
  }

  private static int bin(float guessFactor) {
    return (int) ((guessFactor + 1) * (BINS / 2f) + 0.5f);
  }
}
