package reprise.tactics.internal.danger;

/** The kinds of {@link GuessFactorLog}. Those of one source differ by their fitted weights too. */
public enum View {
  BULLETS(Source.BULLETS, 400, 20, false),
  MORE_BULLETS(Source.BULLETS, 400, 20, false),
  PRECISE_BULLETS(Source.BULLETS, 400, 20, true),
  RECENT_BULLETS(Source.BULLETS, 40, 12, false),
  SHOTS(Source.SHOTS, 3000, 30, false),
  RECENT_SHOTS(Source.SHOTS, 200, 20, true),
  TICKS(Source.TICKS, 30_000, 60, false),
  PRECISE_TICKS(Source.TICKS, 30_000, 60, true),
  RECENT_TICKS(Source.TICKS, 2000, 40, true);

  /** What a view logs. The views of our visits make up the flattener. */
  public enum Source {
    /** The bullets that we saw. */
    BULLETS,

    /** Where we were as the waves of real shots passed. */
    SHOTS,

    /** Where we were as the waves of all ticks passed. */
    TICKS
  }

  public final Source source;
  final int capacity;
  final int neighbours;

  /** Whether its guess factors go by the walls. */
  final boolean precise;

  View(Source source, int capacity, int neighbours, boolean precise) {
    this.source = source;
    this.capacity = capacity;
    this.neighbours = neighbours;
    this.precise = precise;
  }
}
