package reprise.bench.battle;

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
    List<String> console)
    implements Serializable {}
