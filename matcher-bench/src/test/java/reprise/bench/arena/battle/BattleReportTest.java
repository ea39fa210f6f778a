package reprise.bench.arena.battle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.bench.arena.battle.Incidents.Incident;

class BattleReportTest {
  private static final Incidents NONE = new Incidents(0, List.of());

  @ParameterizedTest
  @CsvSource({
    "99999,   0,  0, true",
    "99999,   0,  1, false",
    "100000,  0,  1, true",
    "1200000, 3, 15, true",
    "1200000, 3, 16, false"
  })
  void aRobotMaySkipWhatTheIdleRobotDoesPlusOneInAHundredThousand(
      long turns, long idle, long skipped, boolean keeps) {
    RobotResult robot = robot("a.A", new SkippedTurns(skipped, List.of()), NONE);

    assertThat(report(turns, idle, robot).robots().get(0).keepsItsTurns()).isEqualTo(keeps);
  }

  @Test
  void aRobotThatWasStoppedLosesTurnsThoughItReportedNone() {
    Incidents stopped = new Incidents(1, List.of(new Incident(4, "cannot be stopped")));

    assertThat(report(1000, 0, robot("a.A", new SkippedTurns(0, List.of()), stopped)).text())
        .contains("loses turns", "a.A, round 4: cannot be stopped");
  }

  @ParameterizedTest
  @CsvSource({
    "40000,  400,  400, false",
    "40000,  401,  401, true",
    "40000, 2000, 1000, false",
    "1000,    30,   30, false",
    "1000,    31,   31, true"
  })
  void theMachineSpoilsABattleByTakingOneTurnInAHundred(
      long turns, long skipped, long heldUp, boolean spoiled) {
    RobotResult robot = robot("a.A", new SkippedTurns(skipped, heldUp, List.of()), NONE);

    assertThat(report(turns, 0, robot).text().contains("Spoiled: a busy machine held up a.A."))
        .isEqualTo(spoiled);
  }

  @Test
  void listsSkippedTurnsBesideTheirPausesAndKeepsNamesInert() {
    SkippedTurns skipped = new SkippedTurns(1, List.of(new SkippedTurns.Turn(2, 317, 9)));

    assertThat(report(1000, 0, robot("a.A \033[2J", skipped, NONE)).text())
        .containsPattern("a\\.A <U\\+001B>\\[2J +2 +317 +9 ms")
        .contains("25.0 %")
        .doesNotContain("\033");
  }

  @Test
  void showsEachRoundAndSumsThePartsOfTheScore() {
    BattleReport report = report(1000, 0, robot("a.A", new SkippedTurns(0, List.of()), NONE));

    assertThat(report.roundsText())
        .containsPattern("2 +500 +a.A +won +7.5 +96 +50 +10 +20 +4 +12 +0");
    assertThat(report.text()).containsPattern("a.A +100 +20 +41 +8 +24 +0");
  }

  private static RoundResult round(int number, RobotResult robot) {
    var parts = new RoundResult.ScoreParts(50, 10, 20.4, 4, 12, 0);
    var outcome = new RoundResult.Outcome(robot.name(), true, 7.5, 96.4, parts);
    return new RoundResult(number, 500, List.of(outcome));
  }

  private static RobotResult robot(String name, SkippedTurns skipped, Incidents timeouts) {
    return new RobotResult(name, 180, 50, 100, 1, 28, 7, skipped, NONE, timeouts, List.of());
  }

  private static BattleReport report(long turns, long idle, RobotResult robot) {
    return BattleReport.of(
        new BattleResult(
            "1.9.4.7",
            4_200_000,
            new BattleSetup(35, 800, 600),
            turns,
            List.of(robot),
            new SkippedTurns(idle, List.of()),
            new BattleResult.GcPauses(1, 9, 9)),
        List.of(round(1, robot), round(2, robot)),
        null);
  }
}
