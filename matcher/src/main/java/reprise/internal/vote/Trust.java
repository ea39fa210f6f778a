package reprise.internal.vote;

/** How far a gun has kept the promise of its confidence, on the shots that it is shown. */
public final class Trust {
  /** A new gun is trusted as if it had promised and made this many hits. */
  private static final double FIRST_HITS = 2;

  private double promised = FIRST_HITS;
  private double hits = FIRST_HITS;

  /** Notes a shot whose wave has passed. */
  public void record(Shot shot) {
    promised += shot.confidence;
    hits += shot.hitsAt(shot.offset) ? 1 : 0;
  }

  /** Returns the share of the promised hits that came, up to 1. */
  public double share() {
    return Math.min(1, hits / promised);
  }
}
