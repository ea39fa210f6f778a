package reprise.internal.model;

import reprise.internal.features.Features;

/** Where each of a path's numbers stands, in a metric and in a {@link Model}. */
public final class Columns {
  /** How far the path is to be moved, in radians. Every other column is a reason to doubt it. */
  public static final int SHIFT = 0;

  public static final int FIRST_FEATURE = 1;
  public static final int AGE = FIRST_FEATURE + Features.COUNT;
  public static final int STALENESS = AGE + 1;
  public static final int BLOCKED = AGE + 2;
  public static final int BLOCKED_FOR = AGE + 3;

  /** What the path's source holds against it: a pattern's score, or a neighbour's mirror. */
  public static final int MISMATCH = AGE + 4;

  /** Two columns each: of late, and in moments like this one. */
  public static final int HITS = AGE + 5;

  public static final int VISITS = AGE + 7;
  public static final int GUESS_FACTOR = AGE + 9;
  public static final int COUNT = AGE + 10;

  private Columns() {}

  /** Returns whether a column is a feature's, whose weight should not be negative. */
  public static boolean isFeature(int column) {
    return column >= FIRST_FEATURE && column < AGE;
  }
}
