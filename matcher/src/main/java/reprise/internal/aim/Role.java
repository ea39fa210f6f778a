package reprise.internal.aim;

/** The three replay guns of the default gun, in the order in which they draw on the budget. */
enum Role {
  /** Long exact repeats, which decide against an enemy that follows a script. */
  PATTERN("pattern", Part.PATTERN_GUN, 0.3, Paths.WINDOW_COUNT, 0),

  /** The context in the last eight rounds or so, for an enemy that learns. */
  RECENT("recent", Part.RECENT_GUN, 0.2, 2, 1),

  /** The context in all the frames that the budget pays for, for an enemy that moves at random. */
  CONTEXT("context", Part.CONTEXT_GUN, 1, 2, 2);

  final String label;
  final Part part;

  /** Its share of the work that the guns before it have left. */
  final double workShare;

  /** How many of the window lengths it scores a match by. */
  final int windows;

  private final int priorsColumn;

  Role(String label, Part part, double workShare, int windows, int priorsColumn) {
    this.label = label;
    this.part = part;
    this.workShare = workShare;
    this.windows = windows;
    this.priorsColumn = priorsColumn;
  }

  float[] priors() {
    return Priors.column(priorsColumn);
  }

  ReplayGun create(Memory memory, Settings settings) {
    return this == PATTERN
        ? new WindowGun(memory, settings)
        : new ContextGun(this, memory, settings);
  }
}
