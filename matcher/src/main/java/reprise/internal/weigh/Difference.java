package reprise.internal.weigh;

/** A reason to believe one path less than another, as one number or several. */
public interface Difference {
  /** Writes those numbers for every path, to the paths' columns that are its own. */
  void write(Paths paths);
}
