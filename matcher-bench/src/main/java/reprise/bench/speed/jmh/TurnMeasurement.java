package reprise.bench.speed.jmh;

import java.util.List;
import java.util.Objects;
import org.openjdk.jmh.results.RunResult;
import reprise.bench.output.Figures;
import reprise.bench.output.TextTable;
import reprise.bench.speed.fork.TurnLimit;
import reprise.bench.speed.turn.RecordedBattle;

/** What JMH found for the pilot's turns in one recorded battle. */
public record TurnMeasurement(RecordedBattle battle, RunResult raw) {
  /** The name that {@code bench --matcher} has for these rows. */
  public static final String LABEL = "turn";

  /**
   * One element of the JSON output. It has all the fields of a {@link Measurement.Entry}: its
   * {@code frames} are the battle's turns, and its window and k are 0.
   */
  public record Entry(
      String matcher,
      int frames,
      int window,
      int k,
      double nanosPerTick,
      double bytesPerTick,
      String battle,
      double worstNanos) {}

  public static TextTable table(List<TurnMeasurement> rows, TurnLimit limit) {
    TextTable table =
        new TextTable()
            .left("whole turn")
            .right("turns", "us a turn", "spread", "worst us", "bytes a turn")
            .right("of the limit", "worst of the limit")
            .left("verdict");
    rows.forEach(row -> table.row(row.cells(limit).toArray()));
    return table;
  }

  public Entry entry() {
    int turns = (int) least("turns");
    return new Entry(
        LABEL,
        turns,
        0,
        0,
        raw.getPrimaryResult().getScore() / turns,
        least("allocatedBytes") / turns,
        battle.label(),
        least("worstNanos"));
  }

  /** A row of the {@link #table}. */
  public List<Object> cells(TurnLimit limit) {
    Entry entry = entry();
    double deviation = raw.getPrimaryResult().getStatistics().getStandardDeviation();
    return List.of(
        entry.battle(),
        Figures.count(entry.frames()),
        Figures.micros(entry.nanosPerTick()),
        Math.round(100 * deviation / raw.getPrimaryResult().getScore()) + " %",
        Figures.micros(entry.worstNanos()),
        Figures.of(entry.bytesPerTick()),
        limit.share(entry.nanosPerTick()),
        limit.share(entry.worstNanos()),
        limit.verdict(
            entry.worstNanos() > limit.nanos() ? entry.worstNanos() : entry.nanosPerTick()));
  }

  private double least(String counter) {
    return raw.getAggregatedResult().getIterationResults().stream()
        .mapToDouble(
            one ->
                Objects.requireNonNull(one.getSecondaryResults().get(counter), counter).getScore())
        .min()
        .orElseThrow();
  }
}
