package reprise.match;

import static reprise.match.SuffixArray.NONE;

/**
 * Walks outwards from the newest frame in a suffix array, on both sides, and gives the frames that
 * it meets from the longest symbolic match to the shortest.
 */
final class Neighbours {
  private final Contexts contexts;
  private final SuffixArray array;

  private int now;
  private int below;
  private int above;
  private int belowLength;
  private int aboveLength;
  private int length;

  Neighbours(FrameLog log, int depth) {
    contexts = new Contexts(log, depth);
    array = new SuffixArray(log, contexts, depth);
  }

  void update() {
    array.update();
  }

  /** Starts a walk. The log must hold a whole context. */
  void start() {
    int position = array.newestPosition();
    now = array.slotAt(position);
    below = array.before(position);
    above = array.after(position);
    belowLength = lengthAt(below);
    aboveLength = lengthAt(above);
  }

  boolean hasNext() {
    return below != NONE || above != NONE;
  }

  int nextSlot() {
    int slot;
    if (belowLength >= aboveLength) {
      slot = array.slotAt(below);
      length = belowLength;
      below = array.before(below);
      belowLength = lengthAt(below);
    } else {
      slot = array.slotAt(above);
      length = aboveLength;
      above = array.after(above);
      aboveLength = lengthAt(above);
    }
    return slot;
  }

  /** The length of the match that {@link #nextSlot} gave last. */
  int length() {
    return length;
  }

  private int lengthAt(int position) {
    return position == NONE ? -1 : contexts.sharedLength(now, array.slotAt(position));
  }
}
