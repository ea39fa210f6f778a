package reprise.bench.arena.battle;

import java.io.Serializable;
import java.util.List;

/**
 * The turns that one robot skipped: how many, and the first {@value #MAX_LISTED} of them.
 *
 * @param heldUp about how many of them the robot spent in line for a processor
 */
public record SkippedTurns(long count, long heldUp, List<Turn> first) implements Serializable {
  public static final int MAX_LISTED = 1000;

  /** Turns of which none is known to be the machine's fault. */
  public SkippedTurns(long count, List<Turn> first) {
    this(count, 0, first);
  }

  /**
   * One skipped turn, numbered from 1 as in the robot's console.
   *
   * @param gcPauseMillis how long the garbage collector paused in this turn and the one before
   */
  public record Turn(int round, int turn, long gcPauseMillis) implements Serializable {}
}
