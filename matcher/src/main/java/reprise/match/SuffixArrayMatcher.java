package reprise.match;

/**
 * The longest exact matches of symbols, from a {@link SuffixArray}: log n steps for each new frame,
 * and k for a search, plus one for each longer match that has too few frames after it.
 */
final class SuffixArrayMatcher extends WindowMatcher {
  private final Neighbours neighbours;

  SuffixArrayMatcher(FrameLog log, int window) {
    super(log, window);
    neighbours = new Neighbours(log, window);
  }

  @Override
  public void update() {
    neighbours.update();
  }

  @Override
  void search(int horizon, Matches out) {
    neighbours.start();
    while (out.size() < out.capacity() && neighbours.hasNext()) {
      int age = log.ageOfSlot(neighbours.nextSlot());
      if (log.canReplayAge(age, horizon)) {
        out.offer(age, window - neighbours.length());
      }
    }
  }
}
