package reprise.internal.aim;

import reprise.match.FrameLog;

/** The k nearest frames of a search that can be replayed, in no order: a binary max-heap. */
public final class Nearest {
  /** Distance in the high half and age in the low, so that the newest wins a tie. */
  private final long[] heap;

  private final FrameLog log;
  private int horizon;
  private int wanted;
  private int size;

  /** Makes room for {@code most} frames of {@code log}. */
  public Nearest(FrameLog log, int most) {
    this.log = log;
    heap = new long[most];
  }

  /** Starts a search for {@code wanted} frames that have {@code horizon} frames after them. */
  public void reset(int wanted, int horizon) {
    this.wanted = wanted;
    this.horizon = horizon;
    size = 0;
  }

  public int size() {
    return size;
  }

  public int distance(int index) {
    return (int) (heap[index] >> Integer.SIZE);
  }

  public long frame(int index) {
    return log.newest() - (int) heap[index];
  }

  /** The distance that a frame must stay below. */
  int bound() {
    return size < wanted ? Integer.MAX_VALUE : distance(0);
  }

  /** Takes a frame whose distance is below the bound. */
  void offer(long frame, int distance) {
    if (!log.canReplay(frame, horizon)) {
      return;
    }
    long key = (long) distance << Integer.SIZE | (log.newest() - frame);
    int hole;
    if (size < wanted) {
      for (hole = size++; hole > 0 && heap[(hole - 1) / 2] < key; hole = (hole - 1) / 2) {
        heap[hole] = heap[(hole - 1) / 2];
      }
    } else {
      hole = 0;
      for (int child = 1; child < size; child = 2 * hole + 1) {
        child += child + 1 < size && heap[child + 1] > heap[child] ? 1 : 0;
        if (heap[child] <= key) {
          break;
        }
        heap[hole] = heap[child];
        hole = child;
      }
    }
    heap[hole] = key;
  }
}
