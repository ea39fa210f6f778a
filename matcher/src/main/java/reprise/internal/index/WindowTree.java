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

    /** Scores the window of this age. */
    void score(int age);
  }

  private static final int MOST_SEGMENTS = 4;
  private static final int LEAF_SLOTS = 192;
  private static final int[] ZEROS = new int[LEAF_SLOTS];
  private static final int LOW_HALF = 0xFFFF;
  private static final int FIRST_BAND = 64;
  private static final int BAND_GROWTH = 8;

  private final int window;
  private final int segmentFrames;
  private final int limit;

  /** A sum loses this many low bits to fit in 16, and a distance allows for each feature's loss. */
  private final int shift;

  private final int slack;
  private final Scorer scorer;
  private final int[] point;
  private final int[] row;
  private final int[] distances = new int[LEAF_SLOTS];
  private boolean firstLeaf;

  /** Holds the newest {@code capacity} windows, of values from {@code -limit} to {@code limit}. */
  public WindowTree(int capacity, int window, int limit, Scorer scorer) {
    super(capacity, LEAF_SLOTS, 2 * ceilDiv(window, ceilDiv(window, MOST_SEGMENTS)), Short.SIZE, 0);
    this.window = window;
    this.limit = limit;
    this.scorer = scorer;
    segmentFrames = ceilDiv(window, MOST_SEGMENTS);
    shift = Math.max(0, Short.SIZE - Integer.numberOfLeadingZeros(2 * limit * segmentFrames));
    slack = shift == 0 ? 0 : leaves.features;
    point = new int[leaves.features];
    row = new int[leaves.columns];
    Arrays.fill(weights, 1);
  }

  /** Adds the window that ends at an index of two arrays. */
  public void add(int[] velocities, int[] turns, int end) {
    for (int segment = 0; segment < leaves.words; segment++) {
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
    add(point, row);
  }

  /**
   * Has the scorer score every window that may be within its bound of the newest, likeliest first,
   * and returns whether the work sufficed. Ruling a window out costs 1, and scoring it half its
   * length.
   */
  public boolean search(int mostWork) {
    firstLeaf = true;
    return walk(mostWork);
  }

  @Override
  int distanceToBox(int node) {
    char[] boxes = nodes.boxes;
    int[] point = this.point;
    int first = 2 * point.length * node;
    int sum = 0;
    for (int i = 0; i < point.length; i++) {
      sum +=
          Math.max(point[i], boxes[first + 2 * i]) - Math.min(point[i], boxes[first + 2 * i + 1]);
    }
    return leastScore(sum);
  }

  @Override
  long bound() {
    return scorer.bound();
  }

  @Override
  void visit(int leaf) {
    int[][] columns = leaves.columns(leaf);
    int count = leaves.count(leaf);
    for (int word = 0; word < leaves.words; word++) {
      addDistances(word == 0 ? ZEROS : distances, columns[word], row[word], count, distances);
    }
    // The first leaf is taken in bands, nearest first: a repeat is found before work runs out.
    int from = 0;
    for (int to = FIRST_BAND; firstLeaf && to < mostDistance(); to *= BAND_GROWTH) {
      scoreBand(leaf, from, to);
      from = to + 1;
    }
    firstLeaf = false;
    scoreBand(leaf, from, mostDistance());
  }

  private int mostDistance() {
    return (int)
        Math.min((long) LOW_HALF * point.length, (bound() >> Integer.SIZE >> shift) + slack);
  }

  private void scoreBand(int leaf, int least, int most) {
    long bound = bound();
    int[] numbers = leaves.numbers(leaf);
    // Newest first, since among equal windows the first ones then rule out the rest.
    for (int slot = lastWithin(distances, leaves.count(leaf) - 1, most);
        slot >= 0;
        slot = lastWithin(distances, slot - 1, most)) {
      int age = age(numbers[slot]);
      long leastKey = (long) leastScore(distances[slot]) << Integer.SIZE | age;
      if (distances[slot] >= least && leastKey < bound && age < size()) {
        if (!spend((window + 1) / 2)) {
          return;
        }
        scorer.score(age);
        bound = bound();
      }
    }
  }

  /** Returns the last slot up to {@code from} whose distance is at most {@code most}, or -1. */
  private static int lastWithin(int[] distances, int from, int most) {
    for (int i = from; i >= 0; i--) {
      if (distances[i] <= most) {
        return i;
      }
    }
    return -1;
  }

  private int leastScore(int distance) {
    return Math.max(0, distance - slack) << shift;
  }

  // This loop is shaped for C2 on JDK 17. The tree benchmark under -XX:-UseSuperWord guards it.
  private static void addDistances(int[] sums, int[] words, int wanted, int count, int[] out) {
    int a = wanted & LOW_HALF;
    int b = wanted >>> Short.SIZE;
    for (int i = 0; i < count; i++) {
      out[i] =
          sums[i] + Math.abs((words[i] & LOW_HALF) - a) + Math.abs((words[i] >>> Short.SIZE) - b);
    }
  }

  private static int ceilDiv(int dividend, int divisor) {
    return (dividend + divisor - 1) / divisor;
  }
}
