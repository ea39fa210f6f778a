package reprise.internal.index;

/**
 * The true squared distances of a {@link KnnTree}'s points, in the tree's unit. This one takes the
 * tree's own for true.
 */
class Measure {
  static final Measure LEVELS = new Measure();

  /** Whether the points in two slots, which have the same levels, are equal. */
  boolean areEqual(int slot, int otherSlot) {
    return true;
  }

  /** Writes the true squares of the points that have some keys. It may write three more. */
  void squares(long[] keys, int count, Leaves leaves, double[] out) {
    for (int i = 0; i < count; i++) {
      out[i] = (int) (keys[i] >> Integer.SIZE);
    }
  }

  /** A point with more than the returned square in the tree is truly further than one with this. */
  int widen(int treeSquare) {
    return treeSquare;
  }

  /** A point that truly comes before one of this square and age has a lower key than returned. */
  long bound(double square, int age) {
    return (long) square << Integer.SIZE | age;
  }
}
