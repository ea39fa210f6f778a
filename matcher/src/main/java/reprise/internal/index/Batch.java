package reprise.internal.index;

/**
 * The rows of several {@link Blocks}, copied into one array for each column. C2 vectorises only
 * loops that read every array at one index, and runs the ends of each loop one row at a time. So a
 * long loop over copies is quicker than a short one over each block.
 */
final class Batch {
  /** A power of two. */
  static final int MOST_ROWS = 1024;

  private static final int MOST_BLOCKS = 64;

  private static final Blocks NO_BLOCKS = new Blocks(0, 0, 0);

  final int[][] columns;
  final int[] distances = new int[MOST_ROWS];
  final int[] ids = new int[MOST_ROWS];

  int size;

  private final int[] rows = new int[MOST_ROWS];

  // By block: where it starts in its pool, and where it ends here.
  private final int[] starts = new int[MOST_BLOCKS];
  private final int[] ends = new int[MOST_BLOCKS];

  private Blocks pool = NO_BLOCKS;
  private int blocks;

  /** Keeps the compiler from dropping the reads that only fetch memory. */
  int fetched;

  Batch(int columns) {
    this.columns = new int[columns][MOST_ROWS];
  }

  /** Empties the batch, for the blocks of a pool. */
  void start(Blocks pool) {
    this.pool = pool;
    blocks = 0;
    size = 0;
  }

  /** Whether another block is sure to fit. */
  boolean hasRoom() {
    return blocks < MOST_BLOCKS && size + pool.slots <= MOST_ROWS;
  }

  void add(int block) {
    size += pool.count(block);
    starts[blocks] = pool.start(block, 0);
    ends[blocks++] = size;
  }

  /**
   * Copies the rows of the blocks that were added. A column between the first ones and the id goes
   * into the distances, as the start of their sums.
   */
  void copy(int firstColumns) {
    int[] data = pool.data;
    int slots = pool.slots;
    int last = pool.columns - 1;
    // A read of each column first lets all their waits for memory overlap.
    int sum = 0;
    for (int column = 0; column <= last; column++) {
      for (int block = 0; block < blocks; block++) {
        sum += data[starts[block] + column * slots];
      }
    }
    fetched = sum;
    for (int block = 0, at = 0; block < blocks; at = ends[block++]) {
      for (int column = 0; column <= last; column++) {
        int[] to = column < firstColumns ? columns[column] : column < last ? distances : ids;
        System.arraycopy(data, starts[block] + column * slots, to, at, ends[block] - at);
      }
    }
  }

  /** Keeps only the distances up to {@code most}, and their ids. The columns are left behind. */
  void keepWithin(int most) {
    int[] distances = this.distances;
    int[] rows = this.rows;
    // A distance plus this is negative if it is kept. The loop does not branch on that, since the
    // processor would guess wrong at each row that is kept.
    int notMost = ~most;
    int kept = 0;
    for (int row = 0, count = size; row < count; row++) {
      rows[kept & (MOST_ROWS - 1)] = row;
      kept += (distances[row] + notMost) >>> (Integer.SIZE - 1);
    }
    for (int i = 0; i < kept; i++) {
      distances[i] = distances[rows[i]];
      ids[i] = ids[rows[i]];
    }
    size = kept;
  }
}
