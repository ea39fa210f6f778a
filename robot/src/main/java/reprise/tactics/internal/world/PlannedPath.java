package reprise.tactics.internal.world;

/** What the movement tells the gun about where we are going, and what the gun may ask of it. */
public interface PlannedPath {
  /** The most ticks that a plan looks ahead. */
  int TICKS = 100;

  /**
   * Writes where we will be after each number of ticks, from none to {@link #TICKS}, and returns
   * whether there is such a plan in this tick.
   */
  boolean trace(double[] xs, double[] ys);

  /** Asks to be at a point in a tick, since a bullet of ours then hits. */
  void keep(long tick, double x, double y);
}
