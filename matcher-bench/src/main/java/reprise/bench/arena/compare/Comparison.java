package reprise.bench.arena.compare;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import reprise.bench.arena.challenge.Challenge;
import reprise.bench.arena.challenge.Challenge.Group;
import reprise.bench.arena.challenge.Challenge.Lineup;
import reprise.bench.arena.challenge.ChallengeRun;
import reprise.bench.arena.challenge.Faults;
import reprise.bench.arena.challenge.Scoring;
import reprise.bench.arena.challenge.Seasons;

/**
 * Two robots in one challenge. The components are the JSON form. The verdict is that of the overall
 * score alone: survival, damage and the opponents' rows only explain it.
 *
 * @param moreSeasons about how many more a verdict would take, or null if there is no telling
 */
@JsonPropertyOrder({"challenge", "old", "new"})
public record Comparison(
    String challenge,
    @JsonProperty("old") Contender before,
    @JsonProperty("new") Contender after,
    Scoring scoring,
    int rounds,
    int seasons,
    Verdict verdict,
    @Nullable Integer moreSeasons,
    Change score,
    Change survival,
    Change damage,
    int spoiledBattles,
    List<OpponentRow> battles) {

  private static final Scoring SURVIVAL = Scoring.SURVIVAL_SCORE;
  private static final Scoring DAMAGE = Scoring.BULLET_DAMAGE;

  /** One of the two robots. Their names may be the same, so {@code source} is its jar or folder. */
  public record Contender(String name, String source, Faults faults, Faults opponentFaults) {
    private static Contender of(Seasons seasons) {
      return new Contender(
          seasons.challenger().name(),
          seasons.challenger().source().toString(),
          Faults.ofChallenger(seasons.all()),
          Faults.ofOpponents(seasons.all()));
    }
  }

  /** One line of the challenge file. */
  public record OpponentRow(
      String group, List<String> opponents, Change score, Change survival, Change damage) {}

  /** Tells whether the old robot's seasons and the new one's, in that order, give a verdict. */
  public static boolean decides(Challenge challenge, List<Seasons> both) {
    return overall(challenge, both.get(0), both.get(1)).verdict() != Verdict.UNDECIDED;
  }

  /** Compares the second challenger with the first. */
  public static Comparison of(Challenge challenge, ChallengeRun.Fought fought) {
    Seasons before = fought.challengers().get(0);
    Seasons after = fought.challengers().get(1);
    List<Group> groups = challenge.groups();
    ConfidenceSequence overall = overall(challenge, before, after);
    OptionalInt toGo = overall.samplesToGo(ChallengeRun.MAX_SEASONS);
    return new Comparison(
        challenge.name(),
        Contender.of(before),
        Contender.of(after),
        challenge.scoring(),
        challenge.setup().rounds(),
        before.count(),
        overall.verdict(),
        toGo.isPresent() ? toGo.getAsInt() : null,
        Change.of(before, after, challenge.scoring(), groups),
        Change.of(before, after, SURVIVAL, groups),
        Change.of(before, after, DAMAGE, groups),
        fought.spoiledBattles(),
        groups.stream()
            .flatMap(
                group ->
                    group.lineups().stream()
                        .map(lineup -> row(group, lineup, challenge.scoring(), before, after)))
            .toList());
  }

  /** Returns the tables and the verdict. */
  public String text() {
    return new ComparisonText(this).toString();
  }

  private static ConfidenceSequence overall(Challenge challenge, Seasons before, Seasons after) {
    return Change.differences(before, after, challenge.scoring(), challenge.groups());
  }

  private static OpponentRow row(
      Group group, Lineup lineup, Scoring scoring, Seasons before, Seasons after) {
    List<Group> alone = List.of(new Group(group.name(), List.of(lineup)));
    return new OpponentRow(
        group.name(),
        lineup.opponents(),
        Change.of(before, after, scoring, alone),
        Change.of(before, after, SURVIVAL, alone),
        Change.of(before, after, DAMAGE, alone));
  }
}
