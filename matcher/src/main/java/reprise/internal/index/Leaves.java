package reprise.internal.index;

/**
 * The newest {@code capacity} points, in leaves of near ones, with {@link Groups} of boxes over
 * them. A point's row is its words and its number. Of equal points a leaf holds only the newest,
 * and each leads to the one before.
 *
 * <p>Nothing is rebuilt or allocated. A full leaf splits at the mean of its most varied feature. An
 * evicted point stays in its leaf, passed over by its age, until a sweep that goes round the leaves
 * drops it; the sweep also shares a sparse leaf's points out. When the pool has no leaf left, a
 * point goes to a near one with room, which costs speed and never a result.
 */
final class Leaves {
  /** Knows what a point has beyond its features. */
  interface Owner {
    /** Whether a point that has the newest one's features is equal to it. */
    boolean equalsNewest(int age);

    /** Some of a leaf's rows are about to be copied, so their own columns must be up to date. */
    void renew(int leaf);

    /** A leaf is taken from the pool, empty. */
    void onNewLeaf(int leaf);
  }

  /** Smaller leaves prune better, and larger ones take fewer boxes and copies. */
  static final int SLOTS = 128;

  /** An age that no point has. */
  static final int NO_AGE = Integer.MAX_VALUE;

  /**
   * The slots for each point. Splits leave leaves about 70 % full, so a full log uses up the pool.
   * There must be more than 1 + {@link #ADDS_PER_SWEEP} / {@link #SLOTS}, or the evicted points
   * could take the last of them.
   */
  private static final double SLOTS_PER_POINT = 1.38;

  /** At this pace, under a tenth of the points are evicted ones. */
  private static final int ADDS_PER_SWEEP = 16;

  /** A leaf with fewer points is given up. */
  private static final int SPARSE = SLOTS / 4;

  /** The same while the pool is nearly empty. */
  private static final int SPARSE_IN_NEED = SLOTS * 7 / 16;

  final Blocks points;
  final Groups groups;
  final Planes planes;

  private final Lanes lanes;
  private final int[] weights;
  private final Owner owner;
  private final int capacity;

  /** By slot: how many points earlier an equal one came, or 0. */
  private final char[] repeats;

  /** By leaf: no point in it has a later number. */
  private final int[] newests;

  private final int[] row;
  private final int[] box;
  private final int[] splitRow;
  private final int[] movedRow;
  private final int[] movedPoint;
  private final int[] values = new int[SLOTS];
  private int newest = -1;
  private int newestSlot = -1;
  private int size;
  private int nextSwept;

  /** The weights say what a feature's variance counts in a split. Their owner may change them. */
  Leaves(int capacity, Lanes lanes, int ownColumns, int[] weights, Owner owner) {
    this.capacity = capacity;
    this.lanes = lanes;
    this.weights = weights;
    this.owner = owner;
    int leaves = (int) (capacity * SLOTS_PER_POINT / SLOTS) + 3;
    points = new Blocks(leaves, SLOTS, lanes.words + ownColumns + 1);
    planes = new Planes(leaves);
    groups = new Groups(leaves, lanes, planes, weights);
    repeats = new char[capacity];
    newests = new int[leaves];
    row = new int[points.columns];
    box = new int[groups.boxes.columns];
    splitRow = new int[points.columns];
    movedRow = new int[points.columns];
    movedPoint = new int[lanes.features];
    clear();
  }

  void clear() {
    points.clear();
    int leaf = points.take();
    planes.clear(leaf);
    groups.clear(leaf);
    size = 0;
  }

  int size() {
    return size;
  }

  /** The newest point has age 0, and an evicted one at least {@link #size}. */
  int age(int number) {
    return newest - number;
  }

  /** No point in a leaf is younger. */
  int leastAge(int leaf) {
    return age(newests[leaf]);
  }

  /** A place from 0 to below the capacity that is a point's own while it is held. */
  int slot(int age) {
    int slot = newestSlot - age;
    return slot + (capacity & (slot >> (Integer.SIZE - 1)));
  }

  /** The slot of the next point to be added. */
  int nextSlot() {
    return newestSlot + 1 == capacity ? 0 : newestSlot + 1;
  }

  /** The age of the point before a held one that its row also stands for, or {@link #NO_AGE}. */
  int olderEqual(int age) {
    int gap = repeats[slot(age)];
    return gap == 0 || age + gap >= size ? NO_AGE : age + gap;
  }

  /** Adds a point, with a value for the owner's column if there is one. */
  void add(int[] point, int own) {
    row[lanes.words] = own;
    lanes.pack(point, row);
    row[row.length - 1] = ++newest;
    newestSlot = nextSlot();
    size = Math.min(size + 1, capacity);
    repeats[newestSlot] = 0;
    int leaf = planes.leafFor(point);
    if (!joinEqual(leaf)) {
      insert(point, row, leaf);
    }
    if (size == capacity && newest % ADDS_PER_SWEEP == 0) {
      sweep(nextSwept);
      nextSwept = (nextSwept + 1) % points.total();
    }
  }

  /** Gives the newest point the row of an equal one in a leaf, if there is one. */
  private boolean joinEqual(int leaf) {
    for (int slot = points.lastWith(leaf, points.count(leaf) - 1, row[0]);
        slot >= 0;
        slot = points.lastWith(leaf, slot - 1, row[0])) {
      int differences = 0;
      for (int word = 1; word < lanes.words; word++) {
        differences |= points.get(leaf, slot, word) ^ row[word];
      }
      int age = age(points.id(leaf, slot));
      if (differences == 0 && age < size && age <= Character.MAX_VALUE && owner.equalsNewest(age)) {
        repeats[newestSlot] = (char) age;
        points.set(leaf, slot, row.length - 1, newest);
        newests[leaf] = newest;
        return true;
      }
    }
    return false;
  }

  private void insert(int[] point, int[] row, int home) {
    int leaf = home;
    if (points.isFull(leaf) && !dropEvicted(leaf)) {
      leaf = points.freeCount() > 0 ? split(leaf, point) : withRoomNear(leaf, point);
    }
    int number = row[row.length - 1];
    newests[leaf] =
        points.append(leaf, row) == 0 || number - newests[leaf] > 0 ? number : newests[leaf];
    groups.widen(leaf, row, false);
  }

  private int withRoomNear(int full, int[] point) {
    for (int node = full; planes.parent(node) != Planes.NONE; node = planes.parent(node)) {
      int leaf = planes.leafBeside(node, point);
      if (!points.isFull(leaf)) {
        return leaf;
      }
    }
    return points.anyWithRoom();
  }

  /** Returns the half that a point belongs in. */
  private int split(int leaf, int[] point) {
    int widest = 0;
    double most = 0;
    for (int feature = 0; feature < weights.length; feature++) {
      readValues(leaf, feature);
      double spread = weights[feature] * variance();
      widest = spread > most ? feature : widest;
      most = Math.max(most, spread);
    }
    int sum = readValues(leaf, widest);
    // Where nothing varies, the plane is 0, which sends all later points to the new leaf.
    int plane = most == 0 ? 0 : sum / SLOTS + 1;
    int upper = points.take();
    owner.renew(leaf);
    owner.onNewLeaf(upper);
    for (int slot = SLOTS - 1; slot >= 0 && most > 0; slot--) {
      if (values[slot] >= plane) {
        points.read(leaf, slot, splitRow);
        points.append(upper, splitRow);
        points.remove(leaf, slot);
      }
    }
    newests[upper] = newests[leaf];
    planes.branch(leaf, upper, widest, plane);
    groups.shrink(boxOf(leaf));
    groups.add(boxOf(upper), leaf);
    return point[widest] < plane ? leaf : upper;
  }

  /** The variance of the values, times the square of their count. */
  private double variance() {
    long sum = 0;
    long squares = 0;
    for (int value : values) {
      sum += value;
      squares += (long) value * value;
    }
    return (double) (SLOTS * squares - sum * sum);
  }

  /** Returns their sum. */
  private int readValues(int leaf, int feature) {
    int word = lanes.word(feature);
    int sum = 0;
    for (int slot = 0; slot < SLOTS; slot++) {
      values[slot] = lanes.value(points.get(leaf, slot, word), feature);
      sum += values[slot];
    }
    return sum;
  }

  private void sweep(int leaf) {
    dropEvicted(leaf);
    if (planes.parent(leaf) == Planes.NONE) {
      return;
    }
    boolean inNeed = points.freeCount() <= points.total() / 32;
    if (points.count(leaf) < (inNeed ? SPARSE_IN_NEED : SPARSE)) {
      shareOut(leaf);
    } else {
      groups.tidy(leaf);
    }
  }

  private void shareOut(int leaf) {
    owner.renew(leaf);
    planes.unlink(leaf);
    groups.remove(leaf);
    int count = points.count(leaf);
    points.empty(leaf);
    for (int slot = 0; slot < count; slot++) {
      points.read(leaf, slot, movedRow);
      for (int feature = 0; feature < movedPoint.length; feature++) {
        movedPoint[feature] = lanes.value(movedRow[lanes.word(feature)], feature);
      }
      insert(movedPoint, movedRow, planes.leafFor(movedPoint));
    }
    points.release(leaf);
  }

  /** Returns whether there were any. */
  private boolean dropEvicted(int leaf) {
    int count = points.count(leaf);
    for (int slot = count - 1; slot >= 0 && size == capacity; slot--) {
      if (age(points.id(leaf, slot)) >= size) {
        points.remove(leaf, slot);
      }
    }
    if (points.count(leaf) == count) {
      return false;
    }
    groups.shrink(boxOf(leaf));
    return true;
  }

  private int[] boxOf(int leaf) {
    lanes.enclose(points, leaf, false, box);
    return box;
  }
}
