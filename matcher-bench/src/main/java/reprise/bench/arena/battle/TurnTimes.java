package reprise.bench.arena.battle;

import java.io.Serializable;

/**
 * How long the turns of one robot, or of a team's robots, took in a battle. A turn lasts from when
 * the engine wakes the robot until its next {@code execute()}, event handlers included.
 *
 * @param turns how many turns were timed. The turn of a death is not, since it has no limit
 * @param cpu by the CPU time of the robot's thread, which is the robot's own work
 * @param wall by the wall clock, which also counts waiting for a processor or the collector
 */
public record TurnTimes(long turns, Clock cpu, Clock wall) implements Serializable {
  /** For a robot that took no turn, and for a saved battle, which keeps no times. */
  public static final TurnTimes NONE = new TurnTimes(0, Clock.NONE, Clock.NONE);

  /**
   * The turns by one clock.
   *
   * @param p999Nanos the 99.9th percentile, at most 1 % too high
   * @param worstAfterFirst leaves out each round's first turn, which has ten times the limit
   * @param longestStartNanos the longest time before a round's first {@code execute()}
   */
  public record Clock(
      long meanNanos, long p999Nanos, Worst worst, Worst worstAfterFirst, long longestStartNanos)
      implements Serializable {
    static final Clock NONE = new Clock(0, 0, Worst.NONE, Worst.NONE, 0);
  }

  /** One turn, numbered from 1 as in the robot's console. All is 0 if there was no such turn. */
  public record Worst(long nanos, int round, int turn) implements Serializable {
    static final Worst NONE = new Worst(0, 0, 0);
  }
}
