package reprise.internal.index;

import java.util.ArrayList;
import java.util.List;

/**
 * A kd-tree's pruning with a scan's speed. Bounding boxes choose small {@link Leaves}, nearest
 * first. Boxes and points alike are copied into a {@link Batch} and scored in SIMD, by a distance
 * that a subclass gives: a box counts as its point that is nearest to the query.
 *
 * <p>A <em>key</em> has a distance in its high half and an age in its low, so the newest wins a
 * tie.
 */
abstract class BoxTree implements Leaves.Owner {
  /** The work of testing a box, where scoring a point is 1. */
  static final int BOX_WORK = 2;

  /** The first batch of boxes has this many. Each later batch doubles, as the bound settles. */
  private static final int FIRST_BOXES = 64;

  final Lanes lanes;
  final Leaves leaves;

  /** What a feature's variance counts when a block splits. */
  final int[] weights;

  /** The words of the point that is searched for. */
  final int[] query;

  // By level: the leaves first, and then the groups.
  private final Blocks[] levels;
  private final BlockQueue[] queues;

  private final Batch batch;

  /** The leaf that the query would be added to. It gives the first bound. */
  private int home;

  private int work;
  private int mostWork;
  private boolean cutShort;

  BoxTree(int capacity, int features, int bits, int ownColumns) {
    lanes = new Lanes(features, bits);
    weights = new int[features];
    query = new int[lanes.words];
    leaves = new Leaves(capacity, lanes, ownColumns, weights, this);
    List<Blocks> all = new ArrayList<>();
    all.add(leaves.points);
    for (Groups groups = leaves.groups; groups != null; groups = groups.above) {
      all.add(groups.boxes);
    }
    levels = all.toArray(new Blocks[0]);
    queues = new BlockQueue[levels.length];
    for (int level = 0; level < levels.length; level++) {
      queues[level] = new BlockQueue(levels[level].total());
    }
    batch = new Batch(2 * lanes.words);
  }

  /** Writes the distances of a batch's points, or of its boxes. */
  abstract void score(Batch batch, boolean boxes);

  /** The key that a point must stay below to be wanted. */
  abstract long bound();

  /** Takes the points of a batch that are within the bound's distance, evicted ones too. */
  abstract void visit(Batch batch);

  /** What scoring each of a leaf's points would cost now. */
  int workPerPoint(int leaf) {
    return 1;
  }

  @Override
  public void renew(int leaf) {}

  @Override
  public void onNewLeaf(int leaf) {}

  /** Returns the number of points held. */
  public final int size() {
    return leaves.size();
  }

  /** Returns what the last search cost. */
  public final int work() {
    return work;
  }

  /**
   * Returns the age of the next older point that equals a held one, for a work of 1. It is {@link
   * Integer#MAX_VALUE} if there is none, or no work left.
   */
  public final int olderEqual(int age) {
    return spend(1) ? leaves.olderEqual(age) : Leaves.NO_AGE;
  }

  /** Forgets every point. */
  public final void clear() {
    leaves.clear();
  }

  /**
   * Visits the leaves that may hold a key below the bound, as far as the work lasts.
   *
   * @param firstPoints how many to score after the query's own leaf. Each later batch doubles
   */
  final void walk(int[] point, int firstPoints) {
    lanes.pack(point, query);
    for (BlockQueue queue : queues) {
      queue.clear();
    }
    queues[levels.length - 1].add(0, 0);
    home = leaves.planes.leafFor(point);
    batch.start(leaves.points);
    take(0, home);
    open(0);
    int points = firstPoints;
    int boxes = FIRST_BOXES;
    for (int level = nearestLevel(); level >= 0 && !cutShort; level = nearestLevel()) {
      fill(level, level == 0 ? points : boxes);
      open(level);
      points = level == 0 ? Math.min(2 * points, Batch.MOST_ROWS) : points;
      boxes = level == 1 ? Math.min(2 * boxes, Batch.MOST_ROWS) : boxes;
    }
  }

  /** Starts the count of a search's work. */
  final void startWork(int mostWork) {
    work = 0;
    allowWork(mostWork);
  }

  /** Lets the search under way go on until it has done so much in all. */
  final void allowWork(int mostWork) {
    this.mostWork = mostWork;
    cutShort = false;
  }

  /** Whether the search has run out of work. */
  final boolean isCutShort() {
    return cutShort;
  }

  /**
   * Counts some work of the walk under way, or ends the walk and returns false if it is too much.
   */
  final boolean spend(int more) {
    cutShort |= work > mostWork - more;
    work += cutShort ? 0 : more;
    return !cutShort;
  }

  /** The level that has the nearest block within the bound, or -1. */
  private int nearestLevel() {
    int nearest = -1;
    int beyond = lastBucket(bound()) + 1;
    for (int level = 0; level < queues.length; level++) {
      if (queues[level].lowestBucket() < beyond) {
        beyond = queues[level].lowestBucket();
        nearest = level;
      }
    }
    return nearest;
  }

  /** Adds the nearest blocks of a level to the batch, until it has some rows. */
  private void fill(int level, int rows) {
    BlockQueue queue = queues[level];
    long bound = bound();
    int lastBucket = lastBucket(bound);
    batch.start(levels[level]);
    while (batch.size < rows
        && batch.hasRoom()
        && queue.lowestBucket() <= lastBucket
        && !cutShort) {
      int block = queue.poll();
      long key = (long) queue.distance() << Integer.SIZE;
      if (level > 0 ? key < bound : block != home && (key | leaves.leastAge(block)) < bound) {
        take(level, block);
      }
    }
  }

  private void take(int level, int block) {
    if (spend(levels[level].count(block) * (level == 0 ? workPerPoint(block) : BOX_WORK))) {
      if (level == 0) {
        renew(block);
      }
      batch.add(block);
    }
  }

  /** Scores the batch, and visits the points or queues the blocks that are within the bound. */
  private void open(int level) {
    batch.copy(level == 0 ? lanes.words : 2 * lanes.words);
    score(batch, level > 0);
    batch.keepWithin((int) (bound() >> Integer.SIZE));
    if (level == 0) {
      visit(batch);
    }
    for (int row = 0; level > 0 && row < batch.size; row++) {
      queues[level - 1].add(batch.ids[row], batch.distances[row]);
    }
  }

  private static int lastBucket(long bound) {
    return BlockQueue.bucket((int) (bound >> Integer.SIZE));
  }
}
