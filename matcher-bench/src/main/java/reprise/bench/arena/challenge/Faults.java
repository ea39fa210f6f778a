package reprise.bench.arena.challenge;

import java.util.List;
import java.util.Locale;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.RobotResult;

/** What may have changed a score, summed over the battles that count. */
public record Faults(long skippedTurns, long timeouts, long exceptions) {
  /** Sums those of each battle's first robot. */
  public static Faults ofChallenger(List<BattleResult> battles) {
    return of(battles.stream().map(battle -> battle.robots().get(0)).toList());
  }

  /** Sums those of all the other robots. */
  public static Faults ofOpponents(List<BattleResult> battles) {
    return of(battles.stream().flatMap(battle -> battle.robots().stream().skip(1)).toList());
  }

  /** Returns a report's line on the battles that do not count, or nothing if there were none. */
  public static String spoiledLine(int spoiledBattles) {
    return spoiledBattles == 0
        ? ""
        : "Battles spoiled by a busy machine, and fought again: " + spoiledBattles;
  }

  /** Returns the three counts on a line. */
  public String text() {
    return String.format(
        Locale.ROOT,
        "%,d skipped turns, %,d timeouts, %,d exceptions",
        skippedTurns,
        timeouts,
        exceptions);
  }

  private static Faults of(List<RobotResult> robots) {
    return new Faults(
        robots.stream().mapToLong(robot -> robot.skipped().count()).sum(),
        robots.stream().mapToLong(robot -> robot.timeouts().count()).sum(),
        robots.stream().mapToLong(robot -> robot.exceptions().count()).sum());
  }
}
