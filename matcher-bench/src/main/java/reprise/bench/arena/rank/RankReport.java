package reprise.bench.arena.rank;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.challenge.Faults;
import reprise.bench.arena.challenge.Scoring;
import reprise.bench.arena.rank.ApsEstimate.Draw;
import reprise.bench.arena.rank.RankRun.Duel;
import reprise.bench.arena.rank.RankRun.Replaced;
import reprise.bench.arena.rank.Ranking.Entry;

/**
 * A robot's estimated APS and place. The components are the JSON form.
 *
 * @param robots how many the ranking has, with this robot
 * @param pairings the lowest score first
 */
public record RankReport(
    String robot,
    String ranking,
    long seed,
    int battles,
    double aps,
    double low,
    double high,
    int rank,
    int bestRank,
    int worstRank,
    int robots,
    Faults faults,
    Faults opponentFaults,
    int spoiledBattles,
    List<Band> bands,
    List<Pairing> pairings,
    List<Replaced> replaced) {
  private static final int BANDS = 5;

  /** A part of the ranking. All bands' {@code pointsLost} add up to 100 less the APS. */
  public record Band(
      double fromAps, double toAps, int robots, int battles, double score, double pointsLost) {}

  /** One battle. {@code expected} is the robot's usual score against opponents of that APS. */
  public record Pairing(
      String opponent, double opponentAps, double score, double expected, String replay) {}

  /** Reports a run that has fought all its strata. */
  public static RankReport of(RankRun run, Replay replay) {
    RankRun.requireEnough(run.duels.size());
    List<Draw> draws = draws(run);
    ApsEstimate estimate = new ApsEstimate(draws);
    List<Entry> field = run.sample.ranking().opponentsOf(run.robot.className());
    List<BattleResult> results = run.duels.values().stream().map(Duel::result).toList();
    return new RankReport(
        run.robot.name(),
        run.sample.ranking().title(),
        run.sample.seed(),
        draws.size(),
        estimate.aps(),
        estimate.low(),
        estimate.high(),
        place(estimate.aps(), field),
        place(estimate.high(), field),
        place(estimate.low(), field),
        field.size() + 1,
        Faults.ofChallenger(results),
        Faults.ofOpponents(results),
        run.spoiledBattles,
        bands(draws, estimate),
        run.duels.values().stream()
            .map(duel -> pairing(duel, estimate, replay))
            .sorted(Comparator.comparingDouble(Pairing::score))
            .toList(),
        List.copyOf(run.replaced.values()));
  }

  /** Returns the tables, and then the APS. */
  public String text() {
    return new RankText(this).toString();
  }

  /** A stratum in which nobody could fight joins the next below it, and the last the one above. */
  private static List<Draw> draws(RankRun run) {
    List<Draw> draws = new ArrayList<>();
    int from = 0;
    for (Map.Entry<Integer, Duel> fought : run.duels.entrySet()) {
      int to = draws.size() == run.duels.size() - 1 ? run.strata.size() : fought.getKey() + 1;
      List<Entry> members =
          run.strata.subList(from, to).stream().flatMap(part -> part.members().stream()).toList();
      draws.add(new Draw(members, fought.getValue().opponent(), score(fought.getValue())));
      from = to;
    }
    return draws;
  }

  private static List<Band> bands(List<Draw> draws, ApsEstimate estimate) {
    List<Band> bands = new ArrayList<>();
    for (int i = 0; i < BANDS; i++) {
      List<Draw> part = draws.subList(i * draws.size() / BANDS, (i + 1) * draws.size() / BANDS);
      List<Entry> members = part.stream().flatMap(draw -> draw.stratum().stream()).toList();
      double score = estimate.meanScore(part);
      double lost = (100 - score) * members.size() / ApsEstimate.robots(draws);
      double lowest = members.get(members.size() - 1).aps();
      bands.add(new Band(lowest, members.get(0).aps(), members.size(), part.size(), score, lost));
    }
    return bands;
  }

  private static Pairing pairing(Duel duel, ApsEstimate estimate, Replay replay) {
    Entry opponent = duel.opponent();
    String command = replay.command(duel.battle());
    return new Pairing(
        opponent.name(), opponent.aps(), score(duel), estimate.expected(opponent), command);
  }

  private static double score(Duel duel) {
    return Scoring.PERCENT_SCORE.score(List.of(duel.result()));
  }

  private static int place(double aps, List<Entry> field) {
    return 1 + (int) field.stream().filter(other -> other.aps() > aps).count();
  }
}
