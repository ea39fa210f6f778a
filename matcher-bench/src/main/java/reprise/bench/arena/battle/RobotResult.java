package reprise.bench.arena.battle;

import java.io.Serializable;
import java.util.List;

/**
 * How one robot, or one team, did in a battle. The three scores are the engine's own.
 *
 * @param shots bullets fired while an enemy lived
 * @param hits bullets that hit an enemy
 * @param exceptions what the robot threw, and what it did that the engine forbids
 * @param timeouts the times that the engine stopped the robot for not answering
 * @param console the last lines that the robot printed
 * @param members a team's robots, in the order of its file; none for a single robot
 */
public record RobotResult(
    String name,
    int score,
    int survivalScore,
    int bulletDamage,
    int roundsWon,
    long shots,
    long hits,
    SkippedTurns skipped,
    Incidents exceptions,
    Incidents timeouts,
    List<String> console,
    TurnTimes turnTimes,
    List<MemberResult> members)
    implements Serializable {
  /** The engine's {@code RobotPeer.MAX_SKIPPED_TURNS}. One more ends the robot's round. */
  public static final int MAX_SKIPS_IN_A_ROW = 30;

  /** A timeout's message, in the engine's words. */
  public static final String SKIPPED_TOO_MANY = "has skipped too many turns";

  /** The message of such a timeout if the robot's own work does not explain it. */
  public static final String STARVED = "was stopped because a busy machine held it up";

  /** A quiet machine holds up a few turns too, so it may have one in this many. */
  private static final int TURNS_FOR_EACH_HELD_UP = 100;

  /** A result without times or members, as it is saved. */
  public RobotResult(
      String name,
      int score,
      int survivalScore,
      int bulletDamage,
      int roundsWon,
      long shots,
      long hits,
      SkippedTurns skipped,
      Incidents exceptions,
      Incidents timeouts,
      List<String> console) {
    this(
        name,
        score,
        survivalScore,
        bulletDamage,
        roundsWon,
        shots,
        hits,
        skipped,
        exceptions,
        timeouts,
        console,
        TurnTimes.NONE,
        List.of());
  }

  /** Tells whether the machine got this robot stopped, or cost it many of the battle's turns. */
  boolean starved(long turns) {
    // Half, since a coarse CPU clock blames the machine for some of a slow robot's own skips.
    long harmless = Math.max(skipped.count() / 2, turns / TURNS_FOR_EACH_HELD_UP);
    return skipped.heldUp() > Math.max(MAX_SKIPS_IN_A_ROW, harmless) || stoppedByTheMachine();
  }

  /** Scores saved by Reprise 1.0 show such a stop only by the lack of skipped turns behind it. */
  private boolean stoppedByTheMachine() {
    return timeouts.first().stream()
        .map(Incidents.Incident::message)
        .anyMatch(
            message ->
                message.equals(STARVED)
                    || (message.equals(SKIPPED_TOO_MANY) && skipped.count() <= MAX_SKIPS_IN_A_ROW));
  }
}
