package reprise.bench.arena.challenge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.RobotResult;
import reprise.bench.arena.challenge.Challenge.Group;
import reprise.bench.arena.challenge.Challenge.Lineup;
import reprise.bench.output.Figures;
import reprise.bench.output.TerminalText;
import reprise.bench.output.TextTable;

/**
 * A challenge's scores as the user reads them. The components are the JSON form; {@link #text} is
 * the table. The overall score is the mean of the groups, and a group's is the mean of its battles.
 */
public record ChallengeReport(
    String challenge,
    String challenger,
    Scoring scoring,
    int rounds,
    int seasons,
    double score,
    @Nullable Double standardError,
    long turns,
    Faults challengerFaults,
    Faults opponentFaults,
    int spoiledBattles,
    List<GroupRow> groups) {

  /** One group of battles. A file with no groups has one, with an empty name. */
  public record GroupRow(
      String name, double score, @Nullable Double standardError, List<BattleRow> battles) {}

  /** The seasons against one line-up. */
  public record BattleRow(
      List<String> opponents,
      double score,
      @Nullable Double standardError,
      List<Double> seasonScores,
      long shots,
      long hits,
      Faults challengerFaults,
      Faults opponentFaults) {}

  /** Scores a challenger's seasons. */
  public static ChallengeReport of(Challenge challenge, Seasons fought, int spoiledBattles) {
    Scoring scoring = challenge.scoring();
    Map<Lineup, ScoreEstimate> estimates = new LinkedHashMap<>();
    fought
        .battles()
        .forEach(
            (lineup, seasons) -> estimates.put(lineup, ScoreEstimate.of(seasons, scoring::score)));

    List<GroupRow> groups = new ArrayList<>();
    for (Group group : challenge.groups()) {
      ScoreEstimate mean = ScoreEstimate.sum(Challenge.weights(List.of(group)), estimates);
      List<BattleRow> rows =
          group.lineups().stream()
              .map(lineup -> row(lineup, scoring, fought.against(lineup)))
              .toList();
      groups.add(new GroupRow(group.name(), mean.score(), mean.standardError(), rows));
    }
    ScoreEstimate overall = ScoreEstimate.sum(Challenge.weights(challenge.groups()), estimates);
    List<BattleResult> all = fought.all();
    return new ChallengeReport(
        challenge.name(),
        fought.challenger().name(),
        scoring,
        challenge.setup().rounds(),
        fought.count(),
        overall.score(),
        overall.standardError(),
        all.stream().mapToLong(BattleResult::turns).sum(),
        Faults.ofChallenger(all),
        Faults.ofOpponents(all),
        spoiledBattles,
        groups);
  }

  /** Returns a row for each line-up and each group, then the overall score. */
  public String text() {
    TextTable table =
        new TextTable().left("Opponent").right("Score", "Std. error", "Hit rate", "Skipped");
    boolean grouped = groups.size() > 1;
    for (GroupRow group : groups) {
      if (grouped) {
        String name = group.name().isEmpty() ? "(no group)" : group.name();
        table.row(name, figure(group.score()), figure(group.standardError()), "", "");
      }
      for (BattleRow row : group.battles()) {
        table.row(
            (grouped ? "  " : "") + String.join(", ", row.opponents()),
            figure(row.score()),
            figure(row.standardError()),
            row.shots() == 0 ? "-" : Figures.percent(100.0 * row.hits() / row.shots()),
            row.challengerFaults().skippedTurns());
      }
    }
    table.row("Overall", figure(score), figure(standardError), "", challengerFaults.skippedTurns());
    return String.format(
        Locale.ROOT,
        "%s: %s%n%s, %d rounds a battle, seasons: %d, turns: %,d%n%n%s%nChallenger: %s%nOpponents: "
            + " %s%n%s",
        TerminalText.printable(challenge),
        TerminalText.printable(challenger),
        scoring,
        rounds,
        seasons,
        turns,
        table,
        challengerFaults.text(),
        opponentFaults.text(),
        Faults.spoiledLine(spoiledBattles));
  }

  private static BattleRow row(Lineup lineup, Scoring scoring, List<BattleResult> seasons) {
    ScoreEstimate estimate = ScoreEstimate.of(seasons, scoring::score);
    return new BattleRow(
        lineup.opponents(),
        estimate.score(),
        estimate.standardError(),
        seasons.stream().map(battle -> scoring.score(List.of(battle))).toList(),
        total(seasons, RobotResult::shots),
        total(seasons, RobotResult::hits),
        Faults.ofChallenger(seasons),
        Faults.ofOpponents(seasons));
  }

  private static long total(List<BattleResult> battles, ToLongFunction<RobotResult> count) {
    return battles.stream().map(battle -> battle.robots().get(0)).mapToLong(count).sum();
  }

  private static String figure(@Nullable Double value) {
    return value == null ? "-" : String.format(Locale.ROOT, "%.2f", value);
  }
}
