package reprise.bench.arena.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static reprise.bench.arena.challenge.Battles.TEN_ROUNDS;
import static reprise.bench.arena.challenge.Battles.battle;
import static reprise.bench.arena.challenge.Battles.robot;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.Robot;
import reprise.bench.arena.challenge.Challenge.Group;
import reprise.bench.arena.challenge.Challenge.Lineup;

class ChallengeReportTest {
  private static final Lineup A = new Lineup(List.of("a.A 1"));
  private static final Lineup B = new Lineup(List.of("b.B 1"));
  private static final Lineup C = new Lineup(List.of("c.C 1"));

  @ParameterizedTest
  @CsvSource({
    "PERCENT_SCORE, 75",
    "SURVIVAL_SCORE, 80",
    "SURVIVAL_FIRSTS, 70",
    "BULLET_DAMAGE, 90",
    "MOVEMENT_CHALLENGE, 55",
    "BULLET_DAMAGE_RATIO, 200"
  })
  void eachModeScoresItsOwnFigure(Scoring scoring, double expected) {
    BattleResult battle = battle(robot(3000, 400, 900, 7), robot(1000, 100, 450, 3));

    assertThat(scoring.score(List.of(battle))).isCloseTo(expected, within(1e-9));
  }

  @Test
  void sharesAreOfSeasonsAveragesAndAveragedOverOpponents() {
    List<BattleResult> seasons =
        List.of(
            battle(robot(100, 0, 0, 0), robot(0, 0, 0, 0), robot(500, 0, 0, 0)),
            battle(robot(200, 0, 0, 0), robot(100, 0, 0, 0), robot(400, 0, 0, 0)));

    assertThat(Scoring.PERCENT_SCORE.score(seasons)).isCloseTo((75 + 25) / 2.0, within(1e-9));
    assertThat(Scoring.SURVIVAL_FIRSTS.score(seasons)).as("neither won a round").isEqualTo(50);
  }

  @Test
  void groupsWeighAlikeAndTheirErrorsAddInQuadrature() {
    ChallengeReport report =
        report(
            Map.of(A, damages(870, 930), B, damages(660, 740), C, damages(400, 640)),
            new Group("Two", List.of(A, B)),
            new Group("One", List.of(C)));

    // With two seasons the standard error is half their difference: 3, 4 and 12.
    assertThat(report.groups().get(0).score()).isCloseTo(80, within(1e-9));
    assertThat(report.groups().get(0).standardError()).isCloseTo(2.5, within(1e-9));
    assertThat(report.score()).isCloseTo(66, within(1e-9));
    assertThat(report.standardError()).isCloseTo(Math.hypot(2.5, 12) / 2, within(1e-9));
    assertThat(report.challengerFaults().skippedTurns()).isEqualTo(6);
    assertThat(report.text())
        .containsPattern("Two +80\\.00 +2\\.50")
        .containsPattern("  a\\.A 1 +90\\.00 +3\\.00")
        .containsPattern("Overall +66\\.00 +6\\.13");
  }

  @Test
  void aBattleInTwoGroupsIsNotTwoSamples() {
    ChallengeReport report =
        report(Map.of(A, damages(870, 930)), new Group("", List.of(A)), new Group("", List.of(A)));

    assertThat(report.standardError()).isCloseTo(3, within(1e-9));
  }

  @Test
  void oneSeasonHasNoError() {
    assertThat(report(Map.of(A, damages(870)), new Group("", List.of(A))).standardError()).isNull();
  }

  private static ChallengeReport report(Map<Lineup, List<BattleResult>> fought, Group... groups) {
    Challenge challenge = new Challenge("Test", Scoring.BULLET_DAMAGE, TEN_ROUNDS, List.of(groups));
    return ChallengeReport.of(
        challenge, new Seasons(new Robot("my.Gun", "1", Path.of("my.jar")), fought), 0);
  }

  private static List<BattleResult> damages(int... seasons) {
    return IntStream.of(seasons)
        .mapToObj(damage -> battle(robot(0, 0, damage, 0), robot(0, 0, 0, 0)))
        .toList();
  }
}
