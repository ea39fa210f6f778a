package reprise.internal.index;

import java.util.Arrays;

/**
 * The binary tree that sends a new point to a leaf. Node n is leaf n if there is such a leaf, and
 * otherwise a stem with a plane. A search trusts only the leaves' boxes, so a point may lie on the
 * wrong side of a plane, and a rotation needs to move none.
 */
final class Planes {
  static final int NONE = -1;

  /** Real data stays within this difference of heights. Drifting points do not. */
  private static final int MOST_IMBALANCE = 12;

  // A stem's fields, after its child for values below the plane and its other child.
  private static final int FEATURE = 2;
  private static final int VALUE = 3;
  private static final int FIELDS = 4;

  private final int firstStem;
  private final int[] stems;
  private final int[] parents;
  private final short[] heights;

  /** The free stems are a list through their parents. */
  private int freeStem;

  private int root;

  Planes(int leaves) {
    firstStem = leaves;
    stems = new int[FIELDS * leaves];
    parents = new int[2 * leaves];
    heights = new short[2 * leaves];
  }

  /** Starts again with one leaf. */
  void clear(int leaf) {
    Arrays.fill(parents, NONE);
    for (int stem = firstStem; stem < parents.length; stem++) {
      parents[stem] = stem + 1;
    }
    freeStem = firstStem;
    root = leaf;
  }

  int root() {
    return root;
  }

  boolean isLeaf(int node) {
    return node < firstStem;
  }

  int feature(int stem) {
    return stems[field(stem, FEATURE)];
  }

  int value(int stem) {
    return stems[field(stem, VALUE)];
  }

  /** {@link #NONE} for the root, and for a leaf that is not in the tree. */
  int parent(int node) {
    return parents[node];
  }

  int leafFor(int[] point) {
    return leafBelow(root, point);
  }

  /** The leaf that a point would go to if a node were not there. */
  int leafBeside(int node, int[] point) {
    return leafBelow(sibling(node), point);
  }

  /** Puts a stem in a leaf's place, over it and a new one for the values from the plane up. */
  void branch(int leaf, int upper, int feature, int value) {
    int stem = freeStem;
    freeStem = parents[stem];
    replace(leaf, stem);
    link(stem, 0, leaf);
    link(stem, 1, upper);
    stems[field(stem, FEATURE)] = feature;
    stems[field(stem, VALUE)] = value;
    rebalance(stem);
  }

  /** Gives the parent's place to a leaf's sibling. */
  void unlink(int leaf) {
    int stem = parents[leaf];
    int sibling = sibling(leaf);
    replace(stem, sibling);
    parents[leaf] = NONE;
    parents[stem] = freeStem;
    freeStem = stem;
    rebalance(parents[sibling]);
  }

  private int leafBelow(int from, int[] point) {
    int node = from;
    while (!isLeaf(node)) {
      int at = field(node, 0);
      int below = (point[stems[at + FEATURE]] - stems[at + VALUE]) >> (Integer.SIZE - 1);
      node = stems[at + 1 + below];
    }
    return node;
  }

  private void rebalance(int from) {
    for (int stem = from; stem != NONE; stem = parents[stem]) {
      rotate(stem);
      updateHeight(stem);
    }
  }

  /** Swaps a child that is far too low with the higher child of its sibling. */
  private void rotate(int stem) {
    int side = higherSide(stem);
    int tall = child(stem, side);
    int low = child(stem, 1 - side);
    if (heights[tall] - heights[low] > MOST_IMBALANCE) {
      int upSide = higherSide(tall);
      int stays = child(tall, 1 - upSide);
      link(stem, upSide, child(tall, upSide));
      link(stem, 1 - upSide, tall);
      link(tall, side, stays);
      link(tall, 1 - side, low);
      swap(field(stem, FEATURE), field(tall, FEATURE));
      swap(field(stem, VALUE), field(tall, VALUE));
      updateHeight(tall);
    }
  }

  private void updateHeight(int stem) {
    heights[stem] = (short) (1 + heights[child(stem, higherSide(stem))]);
  }

  private int higherSide(int stem) {
    return heights[child(stem, 0)] > heights[child(stem, 1)] ? 0 : 1;
  }

  private void replace(int node, int by) {
    int parent = parents[node];
    if (parent == NONE) {
      root = by;
      parents[by] = NONE;
    } else {
      link(parent, child(parent, 0) == node ? 0 : 1, by);
    }
  }

  private int sibling(int node) {
    return child(parents[node], child(parents[node], 0) == node ? 1 : 0);
  }

  /** Side 0 is for the values below the plane. */
  int child(int stem, int side) {
    return stems[field(stem, side)];
  }

  private void link(int stem, int side, int child) {
    stems[field(stem, side)] = child;
    parents[child] = stem;
  }

  private int field(int stem, int field) {
    return (stem - firstStem) * FIELDS + field;
  }

  private void swap(int one, int other) {
    int kept = stems[one];
    stems[one] = stems[other];
    stems[other] = kept;
  }
}
