package reprise.bench.jmh;

/**
 * The naive search over a log kept in lists, to show what the layout alone costs. Each subclass
 * holds what a frame of the library's log holds, oldest first, and returns the same matches.
 */
abstract class ListLog extends Peer {
  /** The library's log only rounds the newest frame here. */
  private static final int ROUNDING_LOG_FRAMES = 2;

  final int window;
  private final int capacity;
  private int size;
  private short run;

  ListLog(int frames, int window, int k) {
    super(ROUNDING_LOG_FRAMES, k);
    this.window = window;
    capacity = frames;
  }

  /** Copies a frame of {@link #log}. Its {@code run} counts the frames before it since a break. */
  abstract void add(long frame, short run);

  abstract void removeOldest();

  abstract int run(int index);

  /** The score between the windows that end at two indexes. */
  abstract int difference(int candidate, int now);

  @Override
  public final void markBreak() {
    run = 0;
  }

  @Override
  final void appended() {
    if (size == capacity) {
      removeOldest();
    } else {
      size++;
    }
    add(log.newest(), run);
    run = (short) Math.min(run + 1, HORIZON);
  }

  @Override
  final void rank() {
    int now = size - 1;
    int bound = best.bound();
    for (int candidate = now - HORIZON; candidate >= window - 1; candidate--) {
      int score = difference(candidate, now);
      if (score < bound && run(candidate + HORIZON) >= HORIZON) {
        best.add(log.newest() - (now - candidate), score);
        bound = best.bound();
      }
    }
  }
}
