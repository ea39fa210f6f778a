package reprise.internal.index;

/**
 * A pool of blocks, each of up to {@link #slots} rows of a few {@code int}s. A block is one stretch
 * of one array, column after column, so that it is quick to copy into a {@link Batch}.
 */
final class Blocks {
  final int slots;
  final int columns;
  final int[] data;

  private final int[] counts;
  private final int[] free;
  private int freeCount;
  private int nextWithRoom;

  Blocks(int total, int slots, int columns) {
    this.slots = slots;
    this.columns = columns;
    data = new int[total * columns * slots];
    counts = new int[total];
    free = new int[total];
    clear();
  }

  void clear() {
    freeCount = 0;
    for (int block = counts.length - 1; block >= 0; block--) {
      release(block);
    }
  }

  int total() {
    return counts.length;
  }

  int freeCount() {
    return freeCount;
  }

  int take() {
    return free[--freeCount];
  }

  /** Counts a block as empty, and leaves its rows to be read. */
  void empty(int block) {
    counts[block] = 0;
  }

  void release(int block) {
    counts[block] = 0;
    free[freeCount++] = block;
  }

  int count(int block) {
    return counts[block];
  }

  boolean isFull(int block) {
    return counts[block] == slots;
  }

  /** Some block that has rows, and room for more. There must be one. */
  int anyWithRoom() {
    while (isFull(nextWithRoom) || counts[nextWithRoom] == 0) {
      nextWithRoom = (nextWithRoom + 1) % counts.length;
    }
    return nextWithRoom;
  }

  int get(int block, int slot, int column) {
    return data[start(block, column) + slot];
  }

  void set(int block, int slot, int column, int value) {
    data[start(block, column) + slot] = value;
  }

  /** A row's last column, which says what the row stands for. */
  int id(int block, int slot) {
    return get(block, slot, columns - 1);
  }

  void read(int block, int slot, int[] row) {
    for (int column = 0; column < columns; column++) {
      row[column] = get(block, slot, column);
    }
  }

  void write(int block, int slot, int[] row) {
    for (int column = 0; column < columns; column++) {
      set(block, slot, column, row[column]);
    }
  }

  /** Returns the row's slot. */
  int append(int block, int[] row) {
    write(block, counts[block], row);
    return counts[block]++;
  }

  /** Gives a row's slot to the block's last row. */
  void remove(int block, int slot) {
    int last = --counts[block];
    for (int column = 0; column < columns; column++) {
      set(block, slot, column, get(block, last, column));
    }
  }

  /** Returns the last slot up to {@code from} that has a value in its first column, or -1. */
  int lastWith(int block, int from, int value) {
    int start = start(block, 0);
    for (int slot = from; slot >= 0; slot--) {
      if (data[start + slot] == value) {
        return slot;
      }
    }
    return -1;
  }

  /** Where a block's column starts in {@link #data}. */
  int start(int block, int column) {
    return (block * columns + column) * slots;
  }
}
