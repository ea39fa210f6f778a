package reprise.internal.index;

import java.util.Arrays;

/**
 * A binary tree over {@link Leaves}. Every node knows the bounding box, the newest point and the
 * free slots of all below it. Node n is leaf n if there is such a leaf, and otherwise a stem, whose
 * plane sends a new point to one child. A search trusts only the boxes, so a point may lie on the
 * wrong side of a plane, and a rotation needs to move none.
 */
final class Nodes {
  static final int NONE = -1;

  /** Real data stays within this difference of heights. Drifting or equal points do not. */
  private static final int MOST_IMBALANCE = 12;

  /** By node, then feature: the lowest value, and then the highest. */
  final char[] boxes;

  private final Leaves leaves;
  private final int features;
  private final int firstStem;
  private final int[] parents;

  /** By stem: the child for values below its plane, and then the other. */
  private final int[] children;

  private final int[] planeFeatures;
  private final int[] planeValues;
  private final int[] heights;
  private final int[] rooms;
  private final int[] newests;
  private final int[] freeStems;
  private final int[] values = new int[Leaves.MOST_SLOTS];
  private int freeCount;
  private int root;

  Nodes(Leaves leaves) {
    this.leaves = leaves;
    features = leaves.features;
    firstStem = leaves.total();
    int nodes = 2 * firstStem;
    boxes = new char[2 * features * nodes];
    parents = new int[nodes];
    children = new int[2 * nodes];
    planeFeatures = new int[nodes];
    planeValues = new int[nodes];
    heights = new int[nodes];
    rooms = new int[nodes];
    newests = new int[nodes];
    freeStems = new int[firstStem];
    clear();
  }

  /** Starts again with one empty leaf. */
  void clear() {
    leaves.clear();
    Arrays.fill(parents, NONE);
    for (freeCount = 0; freeCount < firstStem; freeCount++) {
      freeStems[freeCount] = 2 * firstStem - 1 - freeCount;
    }
    root = leaves.take();
    fit(root);
  }

  int root() {
    return root;
  }

  boolean isLeaf(int node) {
    return node < firstStem;
  }

  /** Whether a node is in the tree, and not its root. */
  boolean hasParent(int node) {
    return parents[node] != NONE;
  }

  int child(int stem, int side) {
    return children[2 * stem + side];
  }

  /** The number of the newest point below a node. */
  int newest(int node) {
    return newests[node];
  }

  /** The leaf that the planes send a point to, or with {@code needsRoom} a near one with room. */
  int leafFor(int[] point, boolean needsRoom) {
    int node = root;
    while (!isLeaf(node)) {
      int side = point[planeFeatures[node]] < planeValues[node] ? 0 : 1;
      node = child(node, needsRoom && rooms[child(node, side)] == 0 ? 1 - side : side);
    }
    return node;
  }

  /** Takes in a point that has been appended to a leaf. */
  void include(int leaf, int[] point, int number) {
    boolean grown = true;
    for (int node = leaf; node != NONE; node = parents[node]) {
      boolean first = node == leaf && leaves.count(leaf) == 1;
      newests[node] = first || number - newests[node] > 0 ? number : newests[node];
      rooms[node]--;
      grown = grown && grow(node, point);
    }
  }

  /** Puts a stem in a leaf's place, over it and a new one for the values from the plane up. */
  void branch(int leaf, int upper, int feature, int value) {
    int stem = freeStems[--freeCount];
    replace(leaf, stem);
    link(stem, 0, leaf);
    link(stem, 1, upper);
    planeFeatures[stem] = feature;
    planeValues[stem] = value;
    newests[upper] = newests[leaf];
    fit(upper);
    refit(leaf);
  }

  /** Gives the parent's place to a leaf's sibling. */
  void unlink(int leaf) {
    int stem = parents[leaf];
    int sibling = child(stem, child(stem, 0) == leaf ? 1 : 0);
    replace(stem, sibling);
    parents[leaf] = NONE;
    freeStems[freeCount++] = stem;
    refit(parents[sibling]);
  }

  /** Works a node and all above it out anew. */
  void refit(int from) {
    for (int node = from; node != NONE; node = parents[node]) {
      if (!isLeaf(node)) {
        balance(node);
      }
      fit(node);
    }
  }

  /** Swaps a child that is far too low with the higher child of its sibling. */
  private void balance(int stem) {
    int side = heights[child(stem, 0)] > heights[child(stem, 1)] ? 0 : 1;
    int tall = child(stem, side);
    int low = child(stem, 1 - side);
    if (heights[tall] - heights[low] > MOST_IMBALANCE) {
      int upSide = heights[child(tall, 0)] > heights[child(tall, 1)] ? 0 : 1;
      int stays = child(tall, 1 - upSide);
      link(stem, upSide, child(tall, upSide));
      link(stem, 1 - upSide, tall);
      link(tall, side, stays);
      link(tall, 1 - side, low);
      swap(planeFeatures, stem, tall);
      swap(planeValues, stem, tall);
      fit(tall);
    }
  }

  private void fit(int node) {
    if (isLeaf(node)) {
      fitLeaf(node);
      return;
    }
    int one = child(node, 0);
    int other = child(node, 1);
    int size = 2 * features;
    for (int i = 0; i < size; i += 2) {
      boxes[node * size + i] = (char) Math.min(boxes[one * size + i], boxes[other * size + i]);
      boxes[node * size + i + 1] =
          (char) Math.max(boxes[one * size + i + 1], boxes[other * size + i + 1]);
    }
    heights[node] = 1 + Math.max(heights[one], heights[other]);
    rooms[node] = rooms[one] + rooms[other];
    newests[node] = newests[one] - newests[other] > 0 ? newests[one] : newests[other];
  }

  private void fitLeaf(int leaf) {
    int count = leaves.count(leaf);
    for (int feature = 0; feature < features; feature++) {
      leaves.unpack(leaf, feature, values);
      int low = Character.MAX_VALUE;
      int high = 0;
      for (int i = 0; i < count; i++) {
        low = Math.min(low, values[i]);
        high = Math.max(high, values[i]);
      }
      boxes[2 * (leaf * features + feature)] = (char) low;
      boxes[2 * (leaf * features + feature) + 1] = (char) high;
    }
    int[] numbers = leaves.numbers(leaf);
    for (int i = 0; i < count; i++) {
      newests[leaf] = i == 0 || numbers[i] - newests[leaf] > 0 ? numbers[i] : newests[leaf];
    }
    rooms[leaf] = leaves.slots - count;
  }

  /** Widens a box to hold a point, and returns whether it had to. */
  private boolean grow(int node, int[] point) {
    int outside = 0;
    for (int feature = 0, at = 2 * features * node; feature < features; feature++, at += 2) {
      int value = point[feature];
      outside |= (value - boxes[at]) | (boxes[at + 1] - value);
      boxes[at] = (char) Math.min(boxes[at], value);
      boxes[at + 1] = (char) Math.max(boxes[at + 1], value);
    }
    return outside < 0;
  }

  private void replace(int node, int by) {
    int parent = parents[node];
    parents[node] = NONE;
    parents[by] = NONE;
    if (parent == NONE) {
      root = by;
    } else {
      link(parent, child(parent, 0) == node ? 0 : 1, by);
    }
  }

  private void link(int stem, int side, int child) {
    children[2 * stem + side] = child;
    parents[child] = stem;
  }

  private static void swap(int[] array, int one, int other) {
    int kept = array[one];
    array[one] = array[other];
    array[other] = kept;
  }
}
