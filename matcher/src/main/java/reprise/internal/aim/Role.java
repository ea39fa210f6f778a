package reprise.internal.aim;

/** The three replay guns of the default gun, in the order in which they draw on the budget. */
enum Role {
  /** Long exact repeats, which decide against an enemy that follows a script. */
  PATTERN("pattern", Part.PATTERN_GUN, 0.3),

  /** The context in the last eight rounds or so, for an enemy that learns. */
  RECENT("recent", Part.RECENT_GUN, 0.2),

  /** The context in all the frames that the budget pays for, for an enemy that moves at random. */
  CONTEXT("context", Part.CONTEXT_GUN, 1);

  final String label;
  final Part part;

  /** Its share of the work that the guns before it have left. */
  final double workShare;

  Role(String label, Part part, double workShare) {
    this.label = label;
    this.part = part;
    this.workShare = workShare;
  }

  ReplayGun create(Memory memory, Settings settings) {
    return this == PATTERN
        ? new WindowGun(memory, settings)
        : new ContextGun(this, memory, settings);
  }
}
