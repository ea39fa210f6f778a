package reprise.bench.speed.peers;

/**
 * The numeric score as a nearest-neighbour search: each window is a point of 2m dimensions in a
 * {@link KdTree}. A window enters once it can be replayed, so no search has to filter. The scores
 * are the naive matcher's; among equal ones any frame may be chosen, as in published trees.
 */
final class KdTreeSearch extends Peer {
  /** Brings every fixed-point value into the tree's range. */
  private static final int OFFSET = 1 << 14;

  private final int window;
  private final KdTree tree;
  private final int[] point;

  KdTreeSearch(int frames, int window, int k) {
    super(frames, k);
    this.window = window;
    tree = KdTree.manhattan(2 * window, frames);
    point = new int[2 * window];
  }

  @Override
  void appended() {
    long oldestWhole = log.oldest() + window - 1;
    tree.evict(oldestWhole - 1);
    long ripe = log.newest() - HORIZON;
    if (ripe >= oldestWhole && log.canReplay(ripe, HORIZON)) {
      tree.add(windowEndingAt(ripe), ripe);
    }
  }

  @Override
  void rank() {
    if (log.size() >= window) {
      tree.nearest(windowEndingAt(log.newest()), best);
    }
  }

  private int[] windowEndingAt(long frame) {
    for (int back = 0; back < window; back++) {
      point[2 * back] = OFFSET + log.fixedVelocity(frame - back);
      point[2 * back + 1] = OFFSET + log.fixedTurn(frame - back);
    }
    return point;
  }
}
