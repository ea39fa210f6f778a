package reprise.bench.speed.jmh;

import java.util.List;
import reprise.bench.output.Figures;
import reprise.bench.output.TextTable;
import reprise.bench.speed.fork.TurnLimit;
import reprise.bench.speed.peers.ContestantKind;
import reprise.bench.speed.workload.Case;

/** The cases of one run, between which ratios may be taken. */
public record Measurements(List<Measurement> all) {
  /** A case's time a tick, or NaN if it was not in the run. */
  public double nanos(Case wanted) {
    return all.stream()
        .filter(measurement -> measurement.of().equals(wanted))
        .mapToDouble(Measurement::nanosPerTick)
        .findFirst()
        .orElse(Double.NaN);
  }

  /** How many times faster than naive on the same question, or a dash if that was not run. */
  private String speedUp(Case of) {
    double ratio = nanos(of.with(ContestantKind.NAIVE)) / nanos(of);
    return Double.isNaN(ratio) || !of.kind().hasWindow() ? "-" : Figures.of(ratio) + "x";
  }

  public TextTable table(TurnLimit limit) {
    TextTable table =
        new TextTable()
            .left("matcher")
            .right("frames", "window", "k", "us a tick", "spread", "vs naive", "bytes a tick")
            .right("of the limit")
            .left("verdict");
    all.forEach(row -> table.row(cells(row, limit).toArray()));
    return table;
  }

  /** A row of the {@link #table}. */
  public List<Object> cells(Measurement row, TurnLimit limit) {
    Case of = row.of();
    return List.of(
        of.kind().title(),
        Figures.count(of.frames()),
        of.windowText(),
        of.kind() == ContestantKind.AIM ? "-" : of.k(),
        Figures.micros(row.nanosPerTick()),
        Math.round(row.spreadPercent()) + " %",
        speedUp(of),
        Figures.of(row.bytesPerTick()),
        limit.share(row.nanosPerTick()),
        limit.verdict(row.nanosPerTick()));
  }
}
