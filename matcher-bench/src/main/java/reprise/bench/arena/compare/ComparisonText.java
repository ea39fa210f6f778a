package reprise.bench.arena.compare;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import reprise.bench.arena.challenge.ChallengeRun;
import reprise.bench.arena.challenge.Faults;
import reprise.bench.arena.compare.Comparison.Contender;
import reprise.bench.arena.compare.Comparison.OpponentRow;
import reprise.bench.output.Figures;
import reprise.bench.output.TerminalText;
import reprise.bench.output.TextTable;

/** A comparison for the terminal, with the verdict last, where the eye is. */
record ComparisonText(Comparison comparison) {
  @Override
  public String toString() {
    return Stream.of(
            heading(), opponents().toString(), overall().toString(), faults(), lines(verdict()))
        .collect(joining(System.lineSeparator()));
  }

  private String heading() {
    return lines(
        comparison.challenge(),
        "Old: " + name(comparison.before()),
        "New: " + name(comparison.after()),
        comparison.scoring()
            + ", "
            + comparison.rounds()
            + " rounds a battle, seasons: "
            + comparison.seasons());
  }

  private TextTable opponents() {
    TextTable table = columns("Opponent").right("Survival", "Damage");
    for (OpponentRow row : comparison.battles()) {
      Change score = row.score();
      table.row(
          String.join(", ", row.opponents()),
          Change.plain(score.before()),
          Change.plain(score.after()),
          score.differenceText(),
          score.intervalText(),
          row.survival().differenceText(),
          row.damage().differenceText());
    }
    return table;
  }

  private TextTable overall() {
    TextTable table = columns("Overall");
    addRow(table, "Score", comparison.score());
    addRow(table, "Survival, %", comparison.survival());
    addRow(table, "Damage a round", comparison.damage());
    return table;
  }

  private String faults() {
    return lines(
        "* The interval of this difference leaves out 0.",
        "Old: " + faults(comparison.before()),
        "New: " + faults(comparison.after()),
        Faults.spoiledLine(comparison.spoiledBattles()));
  }

  private String verdict() {
    Change score = comparison.score();
    String verdict = "Verdict: " + comparison.verdict() + ". ";
    if (comparison.verdict() != Verdict.UNDECIDED) {
      return verdict
          + "New less old is %s (%s)."
              .formatted(Change.signed(score.difference()), score.intervalText());
    }
    Integer more = comparison.moreSeasons();
    if (more != null) {
      return verdict
          + "If the difference stays at %s, it takes about %s more %s: --seasons %s."
              .formatted(
                  Change.signed(score.difference()),
                  more,
                  more == 1 ? "season" : "seasons",
                  comparison.seasons() + more);
    }
    if (comparison.seasons() == 1) {
      return verdict + "One season says nothing of the noise: give more --seasons.";
    }
    return verdict
        + "If the difference stays at %s, even %s seasons will not tell."
            .formatted(Change.signed(score.difference()), Figures.count(ChallengeRun.MAX_SEASONS));
  }

  private static TextTable columns(String first) {
    return new TextTable().left(first).right("Old", "New", "Difference", "95 % interval");
  }

  private static void addRow(TextTable table, String name, Change change) {
    table.row(
        name,
        Change.plain(change.before()),
        Change.plain(change.after()),
        change.differenceText(),
        change.intervalText());
  }

  private static String name(Contender robot) {
    return robot.name() + " (" + robot.source() + ")";
  }

  private static String faults(Contender robot) {
    return robot.faults().text() + "; its opponents: " + robot.opponentFaults().text();
  }

  private static String lines(String... lines) {
    return Stream.of(lines)
        .filter(line -> !line.isEmpty())
        .map(line -> TerminalText.printable(line) + System.lineSeparator())
        .collect(joining());
  }
}
