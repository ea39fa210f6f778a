package reprise.internal.aim;

/** The parts of the default gun that the report leaves out in turn, to show what each adds. */
public enum Part {
  /** The virtual gun that matches the last frames. */
  PATTERN_GUN,

  /** The virtual gun that matches the context in the whole log. */
  CONTEXT_GUN,

  /** The virtual gun that matches the context in the newest frames only. */
  RECENT_GUN,

  /** More than one path for each virtual gun. */
  MANY_PATHS,

  /** Replaying a match backwards or left for right, to fit the present. */
  MIRRORS,

  /** Scoring each match over several window lengths. */
  WINDOWS,

  /** Doubting a path that runs into a wall. */
  WALL_DOUBT,

  /** Doubting a path that ends where we hit of late. */
  BRUISES,

  /** Learning the weights of the differences from this enemy. */
  LEARNING,

  /** Weighting the virtual guns by their hits. */
  STANDINGS
}
