package reprise.bench.speed.peers;

/** A way to keep an evicting log and search it, as the benchmark drives it. */
public interface Contestant {
  /** The frames that must follow a match: a bullet of power 3 flies 550 units in that time. */
  int HORIZON = 50;

  /** Takes the first {@code count} frames, before anything is timed. */
  default void fill(RecordedFrames recorded, int count) {
    for (int index = 0; index < count; index++) {
      append(recorded, index);
    }
  }

  void append(RecordedFrames recorded, int index);

  /** Does a tick's work for the newest frame, and returns the number of results. */
  int search();

  /** A contestant whose results are matches, best first. */
  interface Search extends Contestant {
    /** The frame that ends a match of the last search, counted from the first ever appended. */
    long frame(int rank);

    /** That match's score, in the contestant's own terms. The lowest is best. */
    int score(int rank);
  }

  /** A search that needs no more of a frame than the enemy's own movement. */
  interface WindowSearch extends Search {
    void append(double velocity, double turnRadians, boolean wallContact);

    @Override
    default void append(RecordedFrames recorded, int index) {
      if (recorded.afterBreak.getBoolean(index)) {
        markBreak();
      }
      append(
          recorded.velocities.getDouble(index),
          recorded.turns.getDouble(index),
          recorded.wallContacts.getBoolean(index));
    }

    void markBreak();
  }
}
