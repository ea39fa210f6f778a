package reprise.bench.speed.peers;

/**
 * The gun of small bots: a character for each frame, and {@code lastIndexOf} with a key that starts
 * at the newest 64 and is halved until enough matches are found. The score is 64 less the key's
 * length.
 *
 * <p>The text is one byte a character and is never copied to be searched. It evicts a thousandth of
 * the log at a time, which costs less than a character a tick.
 */
public final class StringSearch extends Peer {
  public static final int FIRST_KEY_LENGTH = 64;

  private final StringBuilder text;
  private final int capacity;

  StringSearch(int frames, int k) {
    super(frames, k);
    text = new StringBuilder(frames);
    capacity = frames;
  }

  @Override
  void appended() {
    if (text.length() == capacity) {
      text.delete(0, 1 + capacity / 1000);
    }
    text.append((char) log.symbol(log.newest()));
  }

  @Override
  void rank() {
    int end = text.length();
    long firstFrame = log.newest() - end + 1;
    for (int length = FIRST_KEY_LENGTH; length > 0 && !best.isFull(); length /= 2) {
      int at = end - HORIZON - length + 1;
      String key = text.substring(Math.max(0, end - length));
      while (!best.isFull() && (at = text.lastIndexOf(key, at - 1)) >= 0) {
        long frame = firstFrame + at + length - 1;
        if (log.canReplay(frame, HORIZON) && isNew(frame)) {
          best.add(frame, FIRST_KEY_LENGTH - length);
        }
      }
    }
  }

  /** A shorter key finds the longer keys' matches again. */
  private boolean isNew(long frame) {
    for (int rank = 0; rank < best.size(); rank++) {
      if (best.frame(rank) == frame) {
        return false;
      }
    }
    return true;
  }
}
