package reprise.bench.battle;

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

  /** Tells whether the machine, and not a robot's code, got a robot stopped. */
  public boolean spoiled() {
    return robots.stream().anyMatch(RobotResult::starved);
  }

  /** The garbage collector's pauses in the engine's JVM, whose heap all robots share. */
  public record GcPauses(long count, long totalMillis, long longestMillis)
      implements Serializable {}
}
