package reprise.bench.arena.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.Robot;
import reprise.bench.arena.challenge.Battles;
import reprise.bench.arena.challenge.Challenge;
import reprise.bench.arena.challenge.Challenge.Group;
import reprise.bench.arena.challenge.Challenge.Lineup;
import reprise.bench.arena.challenge.ChallengeRun.Fought;
import reprise.bench.arena.challenge.Scoring;
import reprise.bench.arena.challenge.Seasons;
import reprise.bench.output.Json;

class ComparisonTest {
  private static final Lineup A = new Lineup(List.of("a.A 1"));
  private static final Lineup B = new Lineup(List.of("b.B 1"));
  private static final Lineup C = new Lineup(List.of("c.C 1"));
  private static final Challenge CHALLENGE =
      new Challenge(
          "Test",
          Scoring.PERCENT_SCORE,
          Battles.TEN_ROUNDS,
          List.of(new Group("Two", List.of(A, B)), new Group("One", List.of(C))));

  @Test
  void givesEachFigureOverallAndByOpponent() throws IOException {
    Comparison comparison =
        compare(
            seasons(
                Map.of(
                    A,
                    shares(50, 50, 50, 50),
                    B,
                    shares(60, 60, 60, 60),
                    C,
                    shares(40, 40, 40, 40))),
            seasons(
                Map.of(
                    A,
                    shares(50, 50, 50, 50),
                    B,
                    shares(52, 52, 52, 52),
                    C,
                    shares(63, 65, 63, 65))));
    JsonNode json = new ObjectMapper().readTree(Json.format(comparison));

    // The seasons differ by 9.5, 10.5, 9.5 and 10.5, and four of them take 7.21 standard errors.
    assertThat(json.get("verdict").asText()).isEqualTo("better");
    assertThat(json.get("moreSeasons").asInt(-1)).isZero();
    assertThat(json.at("/score/old").asDouble()).isCloseTo(47.5, within(1e-9));
    assertThat(json.at("/score/new").asDouble()).isCloseTo(57.5, within(1e-9));
    assertThat(json.at("/score/low").asDouble()).isCloseTo(10 - 7.21 / Math.sqrt(12), within(0.01));
    assertThat(json.at("/survival/difference").asDouble()).isCloseTo(-10, within(1e-9));
    assertThat(json.at("/damage/difference").asDouble()).isCloseTo(20, within(1e-9));
    assertThat(json.at("/battles/1/score/difference").asDouble()).isCloseTo(-8, within(1e-9));
    assertThat(comparison.text())
        .containsPattern("a\\.A 1 +50\\.00 +50\\.00 +\\+0\\.00 +\\+0\\.00 to")
        .containsPattern("b\\.B 1 +60\\.00 +52\\.00 +-8\\.00 \\* .* \\+8\\.00 \\* +-16\\.00 \\*")
        .contains("fought again: 2", "Verdict: better. New less old is +10.00 (+7.92 to +12.08).");
  }

  @Test
  void anUndecidedOneSaysWhatItWouldTake() {
    Seasons before = alike(50, 50, 50, 50);

    assertThat(compare(before, alike(50, 52, 50, 52)).text())
        .contains("undecided. If the difference stays at +1.00, it takes about 14 more seasons");
    assertThat(compare(before, alike(49, 51, 49, 51)).text()).contains("1,000 seasons will not");
    assertThat(compare(alike(50), alike(90)).text()).contains("undecided. One season says");
    assertThat(compare(alike(50), alike(90)).score().low()).isNull();
  }

  private static Comparison compare(Seasons before, Seasons after) {
    return Comparison.of(CHALLENGE, new Fought(List.of(before, after), 2));
  }

  private static Seasons alike(int... shares) {
    return seasons(Map.of(A, shares(shares), B, shares(shares), C, shares(shares)));
  }

  private static Seasons seasons(Map<Lineup, List<BattleResult>> battles) {
    return new Seasons(new Robot("my.Gun", "1", Path.of("my.jar")), battles);
  }

  /** Survival falls as the share of the score rises, and the damage a round is twice the share. */
  private static List<BattleResult> shares(int... percents) {
    return IntStream.of(percents)
        .mapToObj(
            share ->
                Battles.battle(
                    Battles.robot(share, 100 - share, 20 * share, 0),
                    Battles.robot(100 - share, share, 0, 0)))
        .toList();
  }
}
