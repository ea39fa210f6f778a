package reprise.internal.index;

/**
 * A kd-tree's pruning with a scan's speed: bounding boxes choose a few large leaves, nearest first,
 * and a subclass scores each of those in SIMD. It holds the newest {@code capacity} points.
 *
 * <p>Nothing is rebuilt or allocated. A full leaf splits at the mean of its most varied feature. An
 * evicted point stays in its leaf, passed over by its age, until a sweep that goes round the leaves
 * drops it; the sweep also shares a sparse leaf's points out. When the pool has no leaf left, a
 * point goes to a near one with room, which costs speed and never a result.
 *
 * <p>A <em>key</em> has a distance in its high half and an age in its low, so the newest wins a
 * tie.
 */
abstract class BoxTree {
  /** The work of testing a box, where scoring a point is 1. */
  static final int BOX_WORK = 16;

  /** The slots for each point. Splits leave leaves about two thirds full. */
  private static final double SLOTS = 1.5;

  /** At this pace, under 5 % of the points are evicted ones. */
  private static final int ADDS_PER_SWEEP = 8;

  /** A leaf less full is given up; less full than the second, if the pool is nearly empty. */
  private static final double SPARSE = 1.0 / 8;

  private static final double SPARSE_IN_NEED = 3.0 / 8;

  final Leaves leaves;
  final Nodes nodes;

  /** What a feature's variance counts when a leaf splits. */
  final int[] weights;

  private final int capacity;
  private final NodeQueue queue;
  private final int[] movedRow;
  private final int[] movedPoint;
  private final int[] values;
  private final int[] slots;
  private int newest = -1;
  private int size;
  private int nextSwept;
  private int work;
  private int mostWork;
  private boolean cutShort;

  BoxTree(int capacity, int leafSlots, int features, int bits, int ownColumns) {
    this.capacity = capacity;
    leaves =
        new Leaves((int) (capacity * SLOTS / leafSlots) + 3, leafSlots, features, bits, ownColumns);
    values = new int[leafSlots];
    slots = new int[leafSlots];
    nodes = new Nodes(leaves);
    weights = new int[features];
    queue = new NodeQueue(leaves.total());
    movedRow = new int[leaves.columns];
    movedPoint = new int[features];
  }

  /** No point below this node is nearer. */
  abstract int distanceToBox(int node);

  /** The key that a point must stay below to be wanted. */
  abstract long bound();

  /** Scores a leaf's points, evicted ones too. */
  abstract void visit(int leaf);

  /** What {@link #visit} would cost. */
  int workOf(int leaf) {
    return leaves.count(leaf);
  }

  /** Some of this leaf's points are about to go to others. */
  void beforeMove(int leaf) {}

  /** A leaf is taken from the pool, empty. */
  void onNewLeaf(int leaf) {}

  /** Returns the number of points held. */
  public final int size() {
    return size;
  }

  /** Returns what the last search cost. */
  public final int work() {
    return work;
  }

  /** Forgets every point. */
  public final void clear() {
    nodes.clear();
    size = 0;
  }

  /** The newest point has age 0, and an evicted one at least {@link #size}. */
  final int age(int number) {
    return newest - number;
  }

  /** Adds a point, whose row has the subclass's own columns filled in. */
  final void add(int[] point, int[] row) {
    leaves.pack(point, row);
    row[row.length - 1] = ++newest;
    size = Math.min(size + 1, capacity);
    insert(point, row);
    if (size == capacity && newest % ADDS_PER_SWEEP == 0) {
      sweep(nextSwept);
      nextSwept = (nextSwept + 1) % leaves.total();
    }
  }

  /** Visits the leaves that may hold a key below the bound, and returns whether work sufficed. */
  final boolean walk(int mostWork) {
    this.mostWork = mostWork;
    work = 0;
    cutShort = false;
    queue.clear();
    queue.add(0, nodes.root());
    while (!cutShort && !queue.isEmpty() && queue.lowestKey() < bound()) {
      long bound = bound();
      int node = queue.poll();
      while (node != Nodes.NONE && !nodes.isLeaf(node)) {
        node = spend(2 * BOX_WORK) ? nearerChild(node, bound) : Nodes.NONE;
      }
      if (node != Nodes.NONE && spend(workOf(node))) {
        visit(node);
      }
    }
    return !cutShort;
  }

  /**
   * Counts some work of the walk under way, or ends the walk and returns false if it is too much.
   */
  final boolean spend(int more) {
    cutShort |= work > mostWork - more;
    work += cutShort ? 0 : more;
    return !cutShort;
  }

  /** Queues the further child, and returns the nearer. Neither counts if it is out of bounds. */
  private int nearerChild(int stem, long bound) {
    int one = nodes.child(stem, 0);
    int other = nodes.child(stem, 1);
    long oneKey = keyOf(one);
    long otherKey = keyOf(other);
    long further = Math.max(oneKey, otherKey);
    if (further < bound) {
      queue.add(further, oneKey <= otherKey ? other : one);
    }
    return Math.min(oneKey, otherKey) >= bound ? Nodes.NONE : oneKey <= otherKey ? one : other;
  }

  private long keyOf(int node) {
    return (long) distanceToBox(node) << Integer.SIZE | age(nodes.newest(node));
  }

  private void insert(int[] point, int[] row) {
    int leaf = nodes.leafFor(point, leaves.freeCount() == 0);
    if (leaves.count(leaf) == leaves.slots) {
      split(leaf);
      leaf = nodes.leafFor(point, true);
    }
    leaves.append(leaf, row);
    nodes.include(leaf, point, row[row.length - 1]);
  }

  private void split(int leaf) {
    int widest = Nodes.NONE;
    int plane = 0;
    double most = 0;
    for (int feature = 0; feature < weights.length; feature++) {
      leaves.unpack(leaf, feature, values);
      long sum = 0;
      long squares = 0;
      for (int value : values) {
        sum += value;
        squares += (long) value * value;
      }
      double variance = (double) weights[feature] * (leaves.slots * squares - sum * sum);
      if (variance > most) {
        most = variance;
        widest = feature;
        plane = (int) (sum / leaves.slots) + 1;
      }
    }
    int upper = leaves.take();
    onNewLeaf(upper);
    // Equal points stay together, and a plane of 0 sends all later ones to the new leaf.
    if (widest != Nodes.NONE) {
      beforeMove(leaf);
      leaves.unpack(leaf, widest, values);
      leaves.gather(leaf, slots, select(plane, Integer.MAX_VALUE, leaves.slots), upper);
      leaves.gather(leaf, slots, select(0, plane, leaves.slots), leaf);
    }
    nodes.branch(leaf, upper, Math.max(0, widest), plane);
  }

  private void sweep(int leaf) {
    int count = leaves.count(leaf);
    int[] numbers = leaves.numbers(leaf);
    for (int i = 0; i < count; i++) {
      values[i] = age(numbers[i]);
    }
    int kept = select(0, size, count);
    if (kept < count) {
      leaves.gather(leaf, slots, kept, leaf);
    }
    boolean inNeed = leaves.freeCount() <= leaves.total() / 32;
    if (nodes.hasParent(leaf) && kept < leaves.slots * (inNeed ? SPARSE_IN_NEED : SPARSE)) {
      beforeMove(leaf);
      nodes.unlink(leaf);
      for (int slot = 0; slot < kept; slot++) {
        leaves.read(leaf, slot, movedRow, movedPoint);
        insert(movedPoint, movedRow);
      }
      leaves.release(leaf);
    } else if (kept < count) {
      nodes.refit(leaf);
    }
  }

  /** Lists the slots whose value is from {@code from} to below {@code to}, and counts them. */
  private int select(int from, int to, int count) {
    int selected = 0;
    for (int i = 0; i < count; i++) {
      slots[selected] = i;
      selected += (~(values[i] - from) & (values[i] - to)) >>> (Integer.SIZE - 1);
    }
    return selected;
  }
}
