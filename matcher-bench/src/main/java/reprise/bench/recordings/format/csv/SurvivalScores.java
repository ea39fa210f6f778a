package reprise.bench.recordings.format.csv;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import reprise.bench.BadInputException;
import reprise.bench.recordings.format.Turn;

/**
 * Tells a dead robot from a disabled one, which has no energy either. When a robot dies, each of
 * its living enemies gets survival points, a disabled one too.
 */
final class SurvivalScores {
  /** The engine's {@code RobotStatistics.scoreSurvival}. */
  private static final double POINTS_FOR_A_DEATH = 50;

  private final Map<Integer, Double> scores = new HashMap<>();
  private final Map<Integer, Double> gains = new HashMap<>();
  private final Set<Integer> disabled = new HashSet<>();

  void newRound() {
    scores.clear();
    disabled.clear();
  }

  /** Takes a robot's survival score in the turn being read. */
  void read(int id, double score) {
    gains.put(id, score - scores.getOrDefault(id, score));
    scores.put(id, score);
  }

  /** Returns the ids of the robots that died in this turn. Call it once a turn. */
  List<Integer> whoDied(
      List<Turn.Robot> robots, Set<Integer> dead, Function<String, BadInputException> refusal) {
    List<Integer> drained =
        robots.stream()
            .filter(robot -> robot.energy() == 0 && !dead.contains(robot.id()))
            .map(Turn.Robot::id)
            .toList();
    if (robots.stream().allMatch(robot -> robot.energy() == 0)) {
      return drained;
    }
    double deaths = gains.values().stream().reduce(0.0, Math::max) / POINTS_FOR_A_DEATH;
    List<Integer> died =
        drained.stream().filter(id -> deaths > 0 && gains.getOrDefault(id, 0.0) <= 0).toList();
    // Nobody gets points for outliving a teammate.
    if (died.size() > deaths && died.stream().anyMatch(disabled::contains)) {
      throw refusal.apply(
          "the scores do not tell which robot without energy has died;"
              + " put the battle's .robots.csv beside this file");
    }
    disabled.clear();
    disabled.addAll(drained);
    return died;
  }
}
