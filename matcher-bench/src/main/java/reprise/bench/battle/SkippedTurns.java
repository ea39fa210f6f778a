package reprise.bench.battle;

import java.io.Serializable;
import java.util.List;

/** The turns that one robot skipped: how many, and the first {@value #MAX_LISTED} of them. */
public record SkippedTurns(long count, List<Turn> first) implements Serializable {
  public static final int MAX_LISTED = 1000;

  /**
   * One skipped turn, numbered from 1 as in the robot's console.
   *
   * @param gcPauseMillis how long the garbage collector paused in this turn and the one before
   */
  public record Turn(int round, int turn, long gcPauseMillis) implements Serializable {}
}
