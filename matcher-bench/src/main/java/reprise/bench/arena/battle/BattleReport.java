package reprise.bench.arena.battle;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reprise.bench.arena.battle.BattleResult.GcPauses;
import reprise.bench.arena.battle.Incidents.Incident;
import reprise.bench.arena.battle.RoundResult.ScoreParts;
import reprise.bench.output.Figures;
import reprise.bench.output.TerminalText;
import reprise.bench.output.TextTable;

/** A battle as the user reads it. The components are the JSON form; {@link #text} is the tables. */
public record BattleReport(
    String engine,
    int rounds,
    int width,
    int height,
    long turns,
    long turnLimitNanos,
    List<Row> robots,
    @Nullable SkippedTurns idleSkipped,
    long allowedSkips,
    List<String> starvedRobots,
    GcPauses gcPauses,
    @Nullable Long seed,
    List<RoundResult> roundResults) {

  /** How many of a robot's skipped turns the text lists. The JSON has more. */
  private static final int SKIPS_SHOWN = 12;

  private static final int INCIDENTS_SHOWN = 3;

  private static final List<String> PART_HEADINGS =
      List.of("Survival", "Bonus", "Bullet damage", "Bonus", "Ram damage", "Bonus");

  /** One robot or team. Shares and rates are in per cent; with no shot there is no hit rate. */
  public record Row(
      String name,
      int score,
      double scorePercent,
      int roundsWon,
      int bulletDamage,
      long shots,
      long hits,
      @Nullable Double hitPercent,
      Incidents exceptions,
      Incidents timeouts,
      SkippedTurns skipped,
      boolean keepsItsTurns,
      ScoreParts parts,
      TurnTimes turnTimes,
      List<MemberResult> members) {}

  /** Derives the shares, rates and verdicts. */
  public static BattleReport of(
      BattleResult battle, List<RoundResult> rounds, @Nullable Long seed) {
    BattleSetup setup = battle.setup();
    return new BattleReport(
        battle.engine(),
        setup.rounds(),
        setup.width(),
        setup.height(),
        battle.turns(),
        battle.turnLimitNanos(),
        IntStream.range(0, battle.robots().size()).mapToObj(i -> row(battle, i, rounds)).toList(),
        battle.idleSkipped(),
        battle.allowedSkips(),
        battle.starvedRobots(),
        battle.gcPauses(),
        seed,
        rounds);
  }

  /** Returns the results, then the skipped turns and the faults if there were any. */
  public String text() {
    return String.format(
            Locale.ROOT,
            "Robocode %s: %,d %s on %d x %d, %,d turns, turn limit %.2f ms%n%n",
            engine,
            rounds,
            rounds == 1 ? "round" : "rounds",
            width,
            height,
            turns,
            turnLimitNanos / 1e6)
        + results()
        + System.lineSeparator()
        + parts()
        + System.lineSeparator()
        + members()
        + turnTimes()
        + String.format(
            Locale.ROOT,
            "%nAn idle robot skipped %s, so a robot keeps its turns with at most %,d.%n",
            idleSkipped == null ? "(not measured)" : Figures.count(idleSkipped.count()),
            allowedSkips)
        + String.format(
            Locale.ROOT,
            "GC pauses: %,d, %,d ms in all, the longest %,d ms.%n",
            gcPauses.count(),
            gcPauses.totalMillis(),
            gcPauses.longestMillis())
        + spoiled()
        + skippedTurns()
        + faults();
  }

  /** Returns a table with a row for each robot in each round. */
  public String roundsText() {
    TextTable table = new TextTable().right("Round", "Turns").left("Robot", "Result");
    table.right("Energy", "Score").right(PART_HEADINGS.toArray(String[]::new));
    for (RoundResult round : roundResults) {
      for (RoundResult.Outcome robot : round.robots()) {
        table.row(
            withParts(
                robot.parts(),
                round.round(),
                Figures.count(round.turns()),
                robot.name(),
                robot.won() ? "won" : "lost",
                String.format(Locale.ROOT, "%.1f", robot.energy()),
                Figures.count(Math.round(robot.score()))));
      }
    }
    return table + System.lineSeparator();
  }

  private TextTable parts() {
    TextTable table = new TextTable().left("Score of").right(PART_HEADINGS.toArray(String[]::new));
    robots.forEach(robot -> table.row(withParts(robot.parts(), robot.name())));
    return table;
  }

  private String members() {
    TextTable table =
        new TextTable()
            .left("Team", "Member")
            .right("Shots", "Hit rate", "Hit teammates", "Damage to them", "Hit by teammates");
    for (Row team : robots) {
      for (MemberResult member : team.members()) {
        table.row(
            team.name(),
            member.name(),
            Figures.count(member.shots()),
            member.shots() == 0 ? "-" : Figures.percent(100.0 * member.hits() / member.shots()),
            Figures.count(member.friendlyHits()),
            Figures.count(Math.round(member.friendlyDamage())),
            Figures.count(member.friendlyHitsTaken()));
      }
    }
    boolean teams = robots.stream().anyMatch(robot -> !robot.members().isEmpty());
    return teams ? table + System.lineSeparator() : "";
  }

  private TextTable turnTimes() {
    TextTable table =
        new TextTable()
            .left("Microseconds a turn", "Clock")
            .right("Mean", "p99.9", "Worst", "After turn 1", "Round", "Turn", "Start");
    for (Row robot : robots) {
      TurnTimes times = robot.turnTimes();
      if (times.turns() == 0) {
        table.row(robot.name(), "-", "-", "-", "-", "-", "-", "-", "-");
      } else {
        addClock(table, robot.name(), "CPU", times.cpu());
        addClock(table, "", "wall", times.wall());
      }
    }
    return table;
  }

  private static void addClock(TextTable table, String robot, String name, TurnTimes.Clock clock) {
    TurnTimes.Worst later = clock.worstAfterFirst();
    table.row(
        robot,
        name,
        Figures.micros((double) clock.meanNanos()),
        Figures.micros((double) clock.p999Nanos()),
        Figures.micros((double) clock.worst().nanos()),
        Figures.micros((double) later.nanos()),
        later.round(),
        later.turn(),
        Figures.micros((double) clock.longestStartNanos()));
  }

  private static Object[] withParts(ScoreParts parts, Object... firstCells) {
    Stream<String> figures =
        Stream.of(
                parts.survival(),
                parts.survivalBonus(),
                parts.bulletDamage(),
                parts.bulletBonus(),
                parts.ramDamage(),
                parts.ramBonus())
            .map(part -> Figures.count(Math.round(part)));
    return Stream.concat(Stream.of(firstCells), figures).toArray();
  }

  private static Row row(BattleResult battle, int index, List<RoundResult> rounds) {
    RobotResult robot = battle.robots().get(index);
    double allScores = battle.robots().stream().mapToDouble(RobotResult::score).sum();
    return new Row(
        robot.name(),
        robot.score(),
        allScores == 0 ? 0 : 100.0 * robot.score() / allScores,
        robot.roundsWon(),
        robot.bulletDamage(),
        robot.shots(),
        robot.hits(),
        robot.shots() == 0 ? null : 100.0 * robot.hits() / robot.shots(),
        robot.exceptions(),
        robot.timeouts(),
        robot.skipped(),
        battle.keepsItsTurns(robot),
        rounds.stream()
            .map(round -> round.robots().get(index).parts())
            .reduce(ScoreParts.NONE, ScoreParts::plus),
        robot.turnTimes(),
        robot.members());
  }

  private TextTable results() {
    TextTable table =
        new TextTable()
            .left("Robot")
            .right("Score", "Share", "Won", "Shots", "Hit rate", "Exceptions", "Skipped")
            .left("Verdict");
    for (Row robot : robots) {
      table.row(
          robot.name(),
          Figures.count(robot.score()),
          Figures.percent(robot.scorePercent()),
          Figures.count(robot.roundsWon()),
          Figures.count(robot.shots()),
          robot.hitPercent() == null ? "-" : Figures.percent(robot.hitPercent()),
          Figures.count(robot.exceptions().count()),
          Figures.count(robot.skipped().count()),
          verdict(robot));
    }
    return table;
  }

  /** A robot that threw, or never started, skips nothing while it is out. */
  private static String verdict(Row robot) {
    if (!robot.keepsItsTurns()) {
      return "loses turns";
    }
    return robot.exceptions().count() > 0 ? "has exceptions" : "keeps its turns";
  }

  private String spoiled() {
    String line = "Spoiled: a busy machine held up " + String.join(", ", starvedRobots) + ".";
    return starvedRobots.isEmpty() ? "" : TerminalText.printable(line) + System.lineSeparator();
  }

  private String skippedTurns() {
    TextTable table = new TextTable().left("Skipped by").right("Round", "Turn", "GC pause");
    long listed = 0;
    for (Row robot : robots) {
      listed += list(table, robot.name(), robot.skipped());
    }
    if (idleSkipped != null) {
      listed += list(table, "(idle robot)", idleSkipped);
    }
    return listed == 0 ? "" : System.lineSeparator() + table;
  }

  private static long list(TextTable table, String name, SkippedTurns skipped) {
    for (SkippedTurns.Turn turn : skipped.first().stream().limit(SKIPS_SHOWN).toList()) {
      String pause = turn.gcPauseMillis() == 0 ? "-" : turn.gcPauseMillis() + " ms";
      table.row(name, turn.round(), turn.turn(), pause);
    }
    if (skipped.count() > SKIPS_SHOWN) {
      table.row(
          String.format(Locale.ROOT, "  and %,d more", skipped.count() - SKIPS_SHOWN), "", "", "");
    }
    return skipped.count();
  }

  private String faults() {
    StringBuilder text = new StringBuilder();
    for (Row robot : robots) {
      for (Incidents incidents : List.of(robot.exceptions(), robot.timeouts())) {
        for (Incident incident : incidents.first().stream().limit(INCIDENTS_SHOWN).toList()) {
          String line = robot.name() + ", round " + incident.round() + ": " + incident.message();
          text.append(System.lineSeparator()).append(TerminalText.printable(line));
        }
      }
    }
    return text.toString();
  }
}
