package reprise.bench.arena.rank;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import reprise.bench.arena.challenge.Faults;
import reprise.bench.arena.rank.RankReport.Band;
import reprise.bench.arena.rank.RankReport.Pairing;
import reprise.bench.arena.rank.RankRun.Replaced;
import reprise.bench.output.TerminalText;
import reprise.bench.output.TextTable;

/** A rank for the terminal, with the APS last, where the eye is. */
record RankText(RankReport report) {
  private static final int WORST_PAIRINGS = 5;

  @Override
  public String toString() {
    List<String> lines = new ArrayList<>();
    lines.add(
        String.format(
            Locale.ROOT,
            "%s in %s, battles: %d",
            report.robot(),
            report.ranking(),
            report.battles()));
    lines.add("");
    lines.addAll(bands().toString().lines().toList());
    lines.addAll(List.of("", "The worst pairings:"));
    for (Pairing pairing : report.pairings().stream().limit(WORST_PAIRINGS).toList()) {
      lines.add(
          String.format(
              Locale.ROOT,
              "%5.1f against %s, whose APS is %.1f (expected: %.1f)",
              pairing.score(),
              pairing.opponent(),
              pairing.opponentAps(),
              pairing.expected()));
      lines.add("      " + pairing.replay());
    }
    lines.add("");
    report.replaced().stream()
        .collect(
            groupingBy(Replaced::reason, TreeMap::new, mapping(Replaced::opponent, joining(", "))))
        .forEach((reason, names) -> lines.add("Replaced " + names + ": " + reason));
    lines.add("Robot: " + report.faults().text());
    lines.add("Opponents: " + report.opponentFaults().text());
    lines.addAll(Faults.spoiledLine(report.spoiledBattles()).lines().toList());
    lines.add("");
    lines.add(
        String.format(
            Locale.ROOT,
            "APS %.2f (95 %% interval: %.2f to %.2f). Place %,d of %,d (%,d to %,d).",
            report.aps(),
            report.low(),
            report.high(),
            report.rank(),
            report.robots(),
            report.bestRank(),
            report.worstRank()));
    return lines.stream().map(TerminalText::printable).collect(joining(System.lineSeparator()));
  }

  private TextTable bands() {
    TextTable table =
        new TextTable().right("Opponents' APS", "Robots", "Battles", "Score", "Points lost");
    for (Band band : report.bands()) {
      table.row(
          String.format(Locale.ROOT, "%.1f to %4.1f", band.fromAps(), band.toAps()),
          band.robots(),
          band.battles(),
          String.format(Locale.ROOT, "%.1f", band.score()),
          String.format(Locale.ROOT, "%.2f", band.pointsLost()));
    }
    return table;
  }
}
