package reprise.bench.arena.challenge;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.Robot;
import reprise.bench.arena.challenge.Challenge.Group;
import reprise.bench.arena.challenge.Challenge.Lineup;

/** One challenger's whole seasons: for each line-up, its battles in the order of the seasons. */
public record Seasons(Robot challenger, Map<Lineup, List<BattleResult>> battles) {
  /** Returns how many seasons there are. */
  public int count() {
    return battles.values().iterator().next().size();
  }

  /** Returns every battle. */
  public List<BattleResult> all() {
    return battles.values().stream().flatMap(List::stream).toList();
  }

  /** Returns each season's own score: the mean of the groups, each the mean of its battles. */
  public double[] scores(Scoring scoring, List<Group> groups) {
    Map<Lineup, Double> weights = Challenge.weights(groups);
    return IntStream.range(0, count())
        .mapToDouble(season -> score(scoring, weights, season))
        .toArray();
  }

  List<BattleResult> against(Lineup lineup) {
    return Objects.requireNonNull(battles.get(lineup.sorted()));
  }

  private double score(Scoring scoring, Map<Lineup, Double> weights, int season) {
    double score = 0;
    for (Map.Entry<Lineup, Double> part : weights.entrySet()) {
      score += part.getValue() * scoring.score(List.of(against(part.getKey()).get(season)));
    }
    return score;
  }
}
