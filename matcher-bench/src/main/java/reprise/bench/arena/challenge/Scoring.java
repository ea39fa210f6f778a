package reprise.bench.arena.challenge;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.RobotResult;

/**
 * How battles against one line-up become a score. As in RoboRunner, each robot's figures are first
 * averaged over the seasons, and shares are taken of those averages.
 */
public enum Scoring {
  /** The challenger's share of the score, in per cent, averaged over its opponents. */
  PERCENT_SCORE,
  /**
   * 100 times the challenger's bullet damage over its opponent's: the PatternMatcher Challenge's
   * index. RoboRunner lacks it, and reads this name as {@link #BULLET_DAMAGE}.
   */
  BULLET_DAMAGE_RATIO,
  /** The challenger's bullet damage a round. */
  BULLET_DAMAGE,
  /** The challenger's share of the rounds won. */
  SURVIVAL_FIRSTS,
  /** The challenger's share of the survival score. */
  SURVIVAL_SCORE,
  /** 100 less the opponent's bullet damage a round. */
  MOVEMENT_CHALLENGE;

  /** Finds the first mode, in the order above, whose name is anywhere in the line. */
  static Optional<Scoring> namedIn(String line) {
    String text = spelledOut(line);
    return Arrays.stream(values()).filter(mode -> text.contains(mode.name())).findFirst();
  }

  /** Tells whether the line says no more than this mode, as RoboRunner's files spell it. */
  boolean isAllOf(String line) {
    return spelledOut(line).matches("\\W*+(AVERAGE_)?" + name() + "\\W*+");
  }

  private static String spelledOut(String line) {
    return line.toUpperCase(Locale.ROOT).replace("ENERGY_CONSERVED", MOVEMENT_CHALLENGE.name());
  }

  boolean duelsOnly() {
    return this == MOVEMENT_CHALLENGE || this == BULLET_DAMAGE_RATIO;
  }

  /** Scores battles among the same robots, of which the first is the challenger. */
  public double score(List<BattleResult> battles) {
    int rounds = battles.get(0).setup().rounds();
    return switch (this) {
      case PERCENT_SCORE -> share(battles, RobotResult::score);
      case SURVIVAL_FIRSTS -> share(battles, RobotResult::roundsWon);
      case SURVIVAL_SCORE -> share(battles, RobotResult::survivalScore);
      case BULLET_DAMAGE -> mean(battles, 0, RobotResult::bulletDamage) / rounds;
      case MOVEMENT_CHALLENGE -> 100 - mean(battles, 1, RobotResult::bulletDamage) / rounds;
      // An opponent that never hit counts as one point of damage, to keep the index finite.
      case BULLET_DAMAGE_RATIO ->
          100
              * mean(battles, 0, RobotResult::bulletDamage)
              / Math.max(1, mean(battles, 1, RobotResult::bulletDamage));
    };
  }

  private static double share(List<BattleResult> battles, ToDoubleFunction<RobotResult> figure) {
    double ours = mean(battles, 0, figure);
    return IntStream.range(1, battles.get(0).robots().size())
        .mapToDouble(opponent -> ours + mean(battles, opponent, figure))
        .map(both -> both == 0 ? 50 : 100 * ours / both)
        .average()
        .orElseThrow();
  }

  private static double mean(
      List<BattleResult> battles, int robot, ToDoubleFunction<RobotResult> figure) {
    return battles.stream()
        .map(battle -> battle.robots().get(robot))
        .mapToDouble(figure)
        .average()
        .orElseThrow();
  }
}
