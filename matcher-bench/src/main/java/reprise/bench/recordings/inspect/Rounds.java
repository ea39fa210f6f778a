package reprise.bench.recordings.inspect;

/** The rounds that a page shows, counted from 1 as in Robocode's window. */
public record Rounds(int first, int last) {
  public static final Rounds ALL = new Rounds(1, Integer.MAX_VALUE);

  /** Takes a round as a recording counts it, from 0. */
  boolean include(int round) {
    return round >= first - 1 && round <= last - 1;
  }
}
