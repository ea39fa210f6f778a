package reprise.internal.index;

/**
 * One search of a {@link FloatKnn}. It lists the points that the tree cannot rule out, and measures
 * them as late as it can, since by then most are ruled out after all.
 *
 * <p>Rounding changes a distance by at most a known <em>margin</em>. So the k-th nearest in the
 * tree limits the true k-th distance, as the k-th that was measured does, and a point that the tree
 * puts more than the margin beyond that limit cannot be wanted.
 */
public final class Shortlist extends Candidates {
  /** The work of measuring a point, where scoring one in the tree is 1. */
  private static final int MEASURE_WORK = 8;

  /** An ordinary search lists fewer than this, and as many for each neighbour. */
  private static final int USUAL = 1024;

  private static final int USUAL_PER_NEIGHBOUR = 8;

  // These stand in until the first search.
  private static final Measure NO_POINTS = new Measure(1, 1);
  private static final KnnTree NO_TREE = new KnnTree(1, 1);

  /** The points that have been measured. */
  public final Ranking ranking;

  private final int k;
  private final Selection rounded;
  private final long[] keys;
  private final int[] ages = new int[Leaves.MOST_SLOTS];
  private final double[] squares = new double[Leaves.MOST_SLOTS];
  private Measure measure = NO_POINTS;
  private KnnTree tree = NO_TREE;
  private int size;
  private int tightened;
  private int freeMeasures;
  private boolean cutShort;
  private long bound;

  /** Makes room for k neighbours. */
  public Shortlist(int k) {
    this.k = k;
    ranking = new Ranking(k);
    rounded = new Selection(k);
    keys = new long[USUAL + USUAL_PER_NEIGHBOUR * k];
  }

  void start(KnnTree tree, Measure measure) {
    this.tree = tree;
    this.measure = measure;
    rounded.reset(k);
    ranking.reset();
    size = 0;
    tightened = 0;
    freeMeasures = keys.length;
    cutShort = false;
    bound = Long.MAX_VALUE;
  }

  /** Puts the ranking in order, and returns whether the work sufficed to measure the list. */
  boolean finish() {
    measureAll();
    ranking.finish();
    return !cutShort;
  }

  @Override
  long bound() {
    return bound;
  }

  @Override
  void add(long key) {
    keys[size++] = key;
  }

  @Override
  void tighten() {
    rounded.addWanted(keys, tightened, size);
    rounded.tighten();
    if (rounded.bound() != Long.MAX_VALUE) {
      lowerBound(measure.mostDistance((int) (rounded.bound() >> Integer.SIZE)));
    }
    if (size > keys.length - Leaves.MOST_SLOTS) {
      dropBeyondBound();
      if (size > (keys.length - Leaves.MOST_SLOTS) / 2) {
        measureAll();
      }
    }
    tightened = size;
  }

  private void dropBeyondBound() {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      long key = keys[i];
      keys[kept] = key;
      kept += (int) ((key - bound) >>> (Long.SIZE - 1));
    }
    size = kept;
  }

  /** The nearest in the tree come first, and rule out most of the rest. */
  private void measureAll() {
    measureBetween(0, rounded.bound());
    measureBetween(rounded.bound(), Long.MAX_VALUE);
    size = 0;
  }

  private void measureBetween(long lowKey, long highKey) {
    for (int from = 0; from < size && !cutShort; from += ages.length) {
      long high = Math.min(highKey, bound);
      int count = 0;
      for (int i = from, to = Math.min(size, from + ages.length); i < to; i++) {
        long key = keys[i];
        ages[count] = (int) key;
        count += (int) ((~(key - lowKey) & (key - high)) >>> (Long.SIZE - 1));
      }
      int paid = Math.max(0, count - freeMeasures);
      freeMeasures -= count - paid;
      cutShort = paid > 0 && !tree.spend(paid * MEASURE_WORK);
      rank(cutShort ? count - paid : count);
    }
  }

  private void rank(int count) {
    measure.squares(ages, count, squares);
    for (int i = 0; i < count; i++) {
      ranking.offer(squares[i], ages[i]);
    }
    ranking.tighten();
    if (ranking.limit() == 0) {
      // Only a newer point that equals the query is wanted, and it has the query's levels.
      bound = Math.min(bound, ranking.limitAge());
    } else {
      lowerBound(Math.sqrt(ranking.limit()));
    }
  }

  /** Takes a true distance that k points are within. */
  private void lowerBound(double limit) {
    long furthest = measure.mostTreeSquare(limit);
    bound = Math.min(bound, furthest << Integer.SIZE | Integer.MAX_VALUE);
  }
}
