package reprise.internal.index;

import java.util.Arrays;

/**
 * Rules out most of a log's windows without reading them. A window is cut into a few segments, and
 * is a point whose features are each segment's sum of velocities and of turns. Two windows differ
 * by at least what those sums do, so only the windows within the bound need their true score.
 */
public final class WindowTree extends BoxTree {
  /** Takes the windows that could not be ruled out. */
  public interface Scorer {
    /** Returns the key that a window must stay below: its score in the high half, its age below. */
    long bound();

    /** Takes a window and the {@link #olderEqual} ones, whose score is at least the given one. */
    void score(int age, int leastScore);

    /** Returns whether the window of this age equals the one that is being added. */
    boolean equalsNewest(int age);
  }

  private static final int MOST_SEGMENTS = 4;
  private static final int FIRST_WINDOWS = 256;
  private static final int LOW_HALF = 0xFFFF;
  private static final int FIRST_BAND = 64;
  private static final int BAND_GROWTH = 8;

  /** So few need no bands. */
  private static final int FEW_WINDOWS = 4;

  private final int window;
  private final int segmentFrames;
  private final int limit;

  /** A sum loses this many low bits to fit in 16, and a distance allows for each feature's loss. */
  private final int shift;

  private final int slack;
  private final Scorer scorer;
  private final int[] point;
  private boolean firstBatch;

  /** Holds the newest {@code capacity} windows, of values from {@code -limit} to {@code limit}. */
  public WindowTree(int capacity, int window, int limit, Scorer scorer) {
    super(capacity, 2 * ceilDiv(window, ceilDiv(window, MOST_SEGMENTS)), Short.SIZE, 0);
    this.window = window;
    this.limit = limit;
    this.scorer = scorer;
    segmentFrames = ceilDiv(window, MOST_SEGMENTS);
    shift = Math.max(0, Short.SIZE - Integer.numberOfLeadingZeros(2 * limit * segmentFrames));
    slack = shift == 0 ? 0 : lanes.features;
    point = new int[lanes.features];
    Arrays.fill(weights, 1);
  }

  /** Adds the window that ends at an index of two arrays. */
  public void add(int[] velocities, int[] turns, int end) {
    for (int segment = 0; segment < lanes.words; segment++) {
      int velocity = 0;
      int turn = 0;
      int stop = Math.min(window, (segment + 1) * segmentFrames);
      for (int back = segment * segmentFrames; back < stop; back++) {
        velocity += velocities[end - back] + limit;
        turn += turns[end - back] + limit;
      }
      point[2 * segment] = velocity >> shift;
      point[2 * segment + 1] = turn >> shift;
    }
    leaves.add(point, 0);
  }

  /**
   * Has the scorer score every window that may be within its bound of the newest, likeliest first,
   * and returns whether the work sufficed. Ruling a window out costs 1, and scoring it half its
   * length.
   */
  public boolean search(int mostWork) {
    firstBatch = true;
    startWork(mostWork);
    walk(point, FIRST_WINDOWS);
    return !isCutShort();
  }

  /** Counts the work of scoring a window, and returns whether there was enough left. */
  public boolean spendOnScore() {
    return spend((window + 1) / 2);
  }

  @Override
  public boolean equalsNewest(int age) {
    return scorer.equalsNewest(age);
  }

  /** The scorer's bound, with the most that the sums of a window within it can differ by. */
  @Override
  long bound() {
    long bound = scorer.bound();
    if (shift == 0 || bound == Long.MAX_VALUE) {
      return bound;
    }
    return ((bound >> Integer.SIZE >> shift) + slack) << Integer.SIZE | Integer.MAX_VALUE;
  }

  // These loops are shaped for C2 on JDK 17, and share a method that is too long to be inlined. The
  // tree benchmark under -XX:-UseSuperWord guards them.
  @Override
  void score(Batch batch, boolean boxes) {
    int[] sums = batch.distances;
    int count = batch.size;
    Arrays.fill(sums, 0, count, 0);
    for (int word = 0; word < lanes.words; word++) {
      int a = query[word] & LOW_HALF;
      int b = query[word] >>> Short.SIZE;
      if (boxes) {
        int[] lows = batch.columns[2 * word];
        int[] highs = batch.columns[2 * word + 1];
        for (int i = 0; i < count; i++) {
          int belowA = (lows[i] & LOW_HALF) - a;
          int belowB = (lows[i] >>> Short.SIZE) - b;
          int aboveA = a - (highs[i] & LOW_HALF);
          int aboveB = b - (highs[i] >>> Short.SIZE);
          int sizes = Math.abs(belowA) + Math.abs(belowB) + Math.abs(aboveA) + Math.abs(aboveB);
          sums[i] = sums[i] + ((sizes + (belowA + belowB + aboveA + aboveB)) >> 1);
        }
      } else if (word + 1 < lanes.words) {
        int[] words = batch.columns[word++];
        int[] nexts = batch.columns[word];
        int c = query[word] & LOW_HALF;
        int d = query[word] >>> Short.SIZE;
        for (int i = 0; i < count; i++) {
          sums[i] =
              sums[i]
                  + (Math.abs((words[i] & LOW_HALF) - a) + Math.abs((words[i] >>> Short.SIZE) - b))
                  + (Math.abs((nexts[i] & LOW_HALF) - c) + Math.abs((nexts[i] >>> Short.SIZE) - d));
        }
      } else {
        int[] words = batch.columns[word];
        for (int i = 0; i < count; i++) {
          sums[i] += Math.abs((words[i] & LOW_HALF) - a) + Math.abs((words[i] >>> Short.SIZE) - b);
        }
      }
    }
  }

  @Override
  void visit(Batch batch) {
    int count = batch.size;
    // The first batch is taken in bands, nearest first: a repeat is found before work runs out.
    int from = 0;
    for (int to = FIRST_BAND;
        firstBatch && count > FEW_WINDOWS && to < Math.min(bound() >> Integer.SIZE, LOW_HALF);
        to *= BAND_GROWTH) {
      scoreBand(batch, count, from, to);
      from = to + 1;
    }
    firstBatch = false;
    scoreBand(batch, count, from, Integer.MAX_VALUE);
  }

  private void scoreBand(Batch batch, int count, int least, int most) {
    for (int i = 0; i < count; i++) {
      int distance = batch.distances[i];
      int age = leaves.age(batch.ids[i]);
      if (distance >= least && distance <= most && age < size()) {
        scorer.score(age, Math.max(0, distance - slack) << shift);
      }
    }
  }

  private static int ceilDiv(int dividend, int divisor) {
    return (dividend + divisor - 1) / divisor;
  }
}
