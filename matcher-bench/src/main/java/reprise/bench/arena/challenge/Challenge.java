package reprise.bench.arena.challenge;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import reprise.bench.arena.battle.BattleSetup;

/** A set of battles that a challenger fights once each season, and how they are scored. */
public record Challenge(String name, Scoring scoring, BattleSetup setup, List<Group> groups) {
  /** The opponents of one battle, by name. */
  public record Lineup(List<String> opponents) {
    /** Returns the same battle whatever order the file named its robots in. */
    Lineup sorted() {
      return new Lineup(opponents.stream().sorted().toList());
    }
  }

  /** Battles whose scores are averaged. Each group weighs the same in the overall score. */
  public record Group(String name, List<Lineup> lineups) {}

  /** Returns this challenge with battles of another length. */
  public Challenge withRounds(int rounds) {
    BattleSetup other = new BattleSetup(rounds, setup.width(), setup.height(), setup.coolingRate());
    return new Challenge(name, scoring, other, groups);
  }

  /** Returns every opponent's name. */
  public List<String> opponents() {
    return lineups().stream().flatMap(lineup -> lineup.opponents().stream()).distinct().toList();
  }

  /** Returns a season's battles. One that two groups share is fought once, as in RoboRunner. */
  List<Lineup> lineups() {
    return groups.stream()
        .flatMap(group -> group.lineups().stream())
        .map(Lineup::sorted)
        .distinct()
        .toList();
  }

  /** Returns each line-up's part in the mean of the groups. */
  static Map<Lineup, Double> weights(List<Group> groups) {
    Map<Lineup, Double> weights = new LinkedHashMap<>();
    for (Group group : groups) {
      double weight = 1.0 / groups.size() / group.lineups().size();
      group.lineups().forEach(lineup -> weights.merge(lineup.sorted(), weight, Double::sum));
    }
    return weights;
  }
}
