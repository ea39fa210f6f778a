package reprise.internal.index;

/** Takes the points that a search of a {@link KnnTree} finds, as {@link BoxTree}'s keys. */
abstract class Candidates {
  /** The key that a point must stay below to be wanted. */
  abstract long bound();

  /** Takes a key that is below the bound. Up to a leaf's worth may come before the next tighten. */
  abstract void add(long key);

  /** Lowers the bound for the keys added since the last call. */
  abstract void tighten();
}
