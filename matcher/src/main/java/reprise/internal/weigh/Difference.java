package reprise.internal.weigh;

/** A reason to believe one path less than another, as one number or several. */
public interface Difference {
  /** Writes those numbers for every path, to the paths' columns from {@code first} on. */
  void write(Paths paths, int first);

  /**
   * Returns which of its columns a saved gun means by an id, or -1 for none. An id is below {@link
   * Metric#IDS}, and is never given another meaning. Those below 16 are for what is not a feature,
   * and 0 to 4 of them are taken. A column with no id is not saved.
   */
  default int column(int id) {
    return -1;
  }
}
