package reprise.bench.arena.battle;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What happened in one battle.
 *
 * @param engine Robocode's version
 * @param turnLimitNanos the CPU constant in force
 * @param turns the turns of all rounds together
 * @param robots one result for each robot or team, in the order they were named
 * @param idleSkipped the idle robot's skipped turns, or null if it took no part
 */
public record BattleResult(
    String engine,
    long turnLimitNanos,
    BattleSetup setup,
    long turns,
    List<RobotResult> robots,
    @Nullable SkippedTurns idleSkipped,
    GcPauses gcPauses)
    implements Serializable {

  /** A robot may skip one turn in this many, beyond what the machine costs an idle robot. */
  private static final long TURNS_FOR_EACH_FREE_SKIP = 100_000;

  /** Returns how many turns a robot may skip in this battle and still keep its turns. */
  public long allowedSkips() {
    return (idleSkipped == null ? 0 : idleSkipped.count()) + turns / TURNS_FOR_EACH_FREE_SKIP;
  }

  /** Tells whether the robot's skipped turns are few enough to be the machine's doing. */
  public boolean keepsItsTurns(RobotResult robot) {
    return robot.timeouts().count() == 0 && robot.skipped().count() <= allowedSkips();
  }

  /** Tells whether a busy machine had so much of a say that the score should not count. */
  public boolean spoiled() {
    return !starvedRobots().isEmpty();
  }

  /** Names the robots that the machine, and not their own code, stopped or cost many turns. */
  public List<String> starvedRobots() {
    return robots.stream().filter(robot -> robot.starved(turns)).map(RobotResult::name).toList();
  }

  /** The garbage collector's pauses in the engine's JVM, whose heap all robots share. */
  public record GcPauses(long count, long totalMillis, long longestMillis)
      implements Serializable {}
}
