package reprise.bench.arena.battle;

import java.io.Serializable;
import java.util.List;

/**
 * How one round ended.
 *
 * @param round counted from 1
 * @param robots one for each robot or team, in the order they were named
 */
public record RoundResult(int round, int turns, List<Outcome> robots) implements Serializable {
  /**
   * One robot's or team's round.
   *
   * @param won whether Robocode counts it as a first place
   * @param energy what it had left when the round was decided
   */
  public record Outcome(String name, boolean won, double energy, double score, ScoreParts parts)
      implements Serializable {}

  /** The six parts of Robocode's score, unrounded. */
  public record ScoreParts(
      double survival,
      double survivalBonus,
      double bulletDamage,
      double bulletBonus,
      double ramDamage,
      double ramBonus)
      implements Serializable {
    public static final ScoreParts NONE = new ScoreParts(0, 0, 0, 0, 0, 0);

    public ScoreParts plus(ScoreParts other) {
      return new ScoreParts(
          survival + other.survival,
          survivalBonus + other.survivalBonus,
          bulletDamage + other.bulletDamage,
          bulletBonus + other.bulletBonus,
          ramDamage + other.ramDamage,
          ramBonus + other.ramBonus);
    }
  }
}
