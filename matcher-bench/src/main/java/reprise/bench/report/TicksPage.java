package reprise.bench.report;

import static reprise.bench.speed.jmh.Ratios.GUN_MATCHES;
import static reprise.bench.speed.jmh.Ratios.GUN_WINDOW;
import static reprise.bench.speed.peers.ContestantKind.GUN_NEIGHBOURS;
import static reprise.bench.speed.peers.ContestantKind.KD_TREE;
import static reprise.bench.speed.peers.ContestantKind.KNN;
import static reprise.bench.speed.peers.ContestantKind.KNN_KD_TREE;
import static reprise.bench.speed.peers.ContestantKind.TREE;
import static reprise.bench.speed.workload.Case.LONG_LOG;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.HdrHistogram.Histogram;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import reprise.bench.output.Figures;
import reprise.bench.output.Folder;
import reprise.bench.output.Page;
import reprise.bench.output.Plot;
import reprise.bench.output.Progress;
import reprise.bench.speed.fork.Jvm;
import reprise.bench.speed.fork.TurnLimit;
import reprise.bench.speed.latency.GunTicks;
import reprise.bench.speed.latency.SearchTicks;
import reprise.bench.speed.latency.TickTimes;
import reprise.bench.speed.peers.ContestantKind;
import reprise.bench.speed.workload.Case;
import reprise.bench.speed.workload.Input;

/** Every tick's time, of the whole gun and of the searches: the tail that skips turns. */
final class TicksPage {
  private static final int COLD_JVMS = 10;
  private static final List<ContestantKind> SEARCHES = List.of(KNN, KNN_KD_TREE, TREE, KD_TREE);
  private static final String PICTURE = "tail.png";

  /** The plot runs to the percentile that one tick in this many exceeds. */
  private static final double RAREST = 10_000;

  private final TurnLimit limit;
  private final Map<Input, List<TickTimes>> warm = new LinkedHashMap<>();
  private final List<TickTimes> everyTick = new ArrayList<>();
  private final List<TickTimes> cold = new ArrayList<>();
  private final Map<ContestantKind, TickTimes> searches = new LinkedHashMap<>();

  private TicksPage(TurnLimit limit) {
    this.limit = limit;
  }

  static Page measure(Folder folder, TurnLimit limit) throws IOException, InterruptedException {
    TicksPage ticks = new TicksPage(limit);
    ticks.run(Jvm.current());
    folder.write(PICTURE, ticks.plot().png());
    Page page = new Page("Every tick");
    page.picture("Time of a tick by percentile", PICTURE);
    ticks.addSummary(page.heading("Summary"));
    ticks.addGun(page.heading("The whole default gun"));
    ticks.addSearches(page.heading("The searches alone"));
    return page;
  }

  private void run(Jvm jvm) throws IOException, InterruptedException {
    try (Progress progress =
        new Progress("ticks", Input.values().length + 1 + COLD_JVMS + SEARCHES.size())) {
      for (Input input : Input.values()) {
        warm.put(input, GunTicks.warm(jvm, input));
        progress.step();
      }
      everyTick.add(GunTicks.everyTick(jvm));
      progress.step();
      for (int i = 0; i < COLD_JVMS; i++) {
        cold.add(GunTicks.cold(jvm));
        progress.step();
      }
      for (ContestantKind kind : SEARCHES) {
        int k = kind.hasWindow() ? GUN_MATCHES : GUN_NEIGHBOURS;
        searches.put(kind, SearchTicks.run(jvm, new Case(kind, LONG_LOG, GUN_WINDOW, k)));
        progress.step();
      }
    }
  }

  private void addSummary(Page page) {
    List<TickTimes> stretches = warm.values().stream().flatMap(List::stream).toList();
    page.paragraph(
        "Shares of the turn limit. The first two rows are the worst of the warm rows below that aim"
            + " twice a shot.");
    page.table(1, "", "Measured");
    page.figure("mean over all ticks", percent(highest(stretches, TickTimes::meanNanos)), " %");
    page.figure(
        "p99.9 over the ticks that aim", percent(highest(stretches, TickTimes::tailNanos)), " %");
    page.figure(
        "mean when asked to aim in every tick",
        percent(highest(everyTick, TickTimes::meanNanos)),
        " %");
    page.figure(
        "allocation a tick, median warm row", median(stretches, TickTimes::bytesPerTick), " bytes");
    page.figure(
        "the gun's worst tick, median of " + COLD_JVMS + " cold JVMs",
        percent(median(cold, TickTimes::worstNanos)),
        " %");
  }

  private void addGun(Page page) {
    page.paragraph(
        """
        The log holds %s frames. The gun scans in every tick, aims in the last 2 ticks of each 16 and
        fires in the last. Each row puts %s ticks in an HdrHistogram, timed by the wall clock, so the
        machine's own pauses are in it; the thread's CPU time leaves out other programs. A cold JVM has
        run only `warmUp()`, before each round, and a warm one another gun first. The JVM itself allocates
        a few bytes on a thread when it loads or compiles a class for it. One row is of a robot that
        asks for an aim in every tick: while its gun is hot, most of those get a cheap answer.
        """
            .formatted(Figures.count(GunTicks.CAPACITY), Figures.count(GunTicks.STRETCH_TICKS)));
    page.table(
        1,
        "Input",
        "From tick",
        "Mean µs",
        "Of the limit",
        "Aiming p50 µs",
        "Aiming p99.9 µs",
        "Of the limit",
        "The same by CPU time",
        "Worst µs",
        "Bytes in all");
    warm.forEach(
        (input, stretches) -> stretches.forEach(times -> addRow(page, input.label(), times)));
    everyTick.forEach(times -> addRow(page, "recording, asked to aim in every tick", times));
    addRow(page, "recording, " + COLD_JVMS + " cold JVMs together", TickTimes.merge(cold));
  }

  private void addRow(Page page, String name, TickTimes times) {
    page.row(
        name,
        Figures.count(times.firstTick()),
        Figures.micros(times.meanNanos()),
        limit.share(times.meanNanos()),
        Figures.of(micros(times.aiming(), 50)),
        Figures.micros(times.tailNanos()),
        limit.share(times.tailNanos()),
        limit.share(1000 * micros(times.aimingCpu(), 99.9)),
        Figures.micros(times.worstNanos()),
        Figures.count(times.allocatedBytes()));
  }

  private void addSearches(Page page) {
    page.paragraph(
        """
        1,000,000 frames of real movement and an exact search in every tick: for %d neighbours, or for
        %d matches of a window of %d.
        """
            .formatted(GUN_NEIGHBOURS, GUN_MATCHES, GUN_WINDOW));
    page.table(1, "Contestant", "Ticks", "Mean µs", "p50 µs", "p99 µs", "p99.9 µs", "Worst µs");
    searches.forEach(
        (kind, times) ->
            page.row(
                kind.label(),
                Figures.count(times.all().getTotalCount()),
                Figures.micros(times.meanNanos()),
                Figures.of(micros(times.all(), 50)),
                Figures.of(micros(times.all(), 99)),
                Figures.micros(times.tailNanos()),
                Figures.micros(times.worstNanos())));
  }

  private Plot plot() {
    Plot plot =
        new Plot("The latency tail of the ticks that aim", "Percentile", "µs")
            .logX(
                oneIn ->
                    String.format(Locale.ROOT, "%.2f", 100 - 100 / oneIn).replaceAll("\\.?0+$", ""))
            .logY();
    double limitMicros = limit.nanos() / 1000;
    plot.reference("turn limit", List.of(1.0, RAREST), List.of(limitMicros, limitMicros));
    warm.forEach((input, runs) -> addCurve(plot, "gun, " + input.label(), TickTimes.merge(runs)));
    addCurve(plot, "gun, cold JVMs", TickTimes.merge(cold));
    searches.forEach((kind, times) -> addCurve(plot, kind.label(), times));
    return plot;
  }

  /** A curve ends where its ticks are too few to say more. */
  private static void addCurve(Plot plot, String name, TickTimes times) {
    List<Double> xs = new ArrayList<>();
    List<Double> ys = new ArrayList<>();
    double rarest = Math.min(RAREST, (double) times.aiming().getTotalCount());
    for (double oneIn = 2; oneIn <= rarest; oneIn *= 1.1) {
      xs.add(oneIn);
      ys.add(micros(times.aiming(), 100 - 100 / oneIn));
    }
    plot.curve(name, xs, ys);
  }

  /** At least a nanosecond, since a coarse clock can read zero and the axis is logarithmic. */
  private static double micros(Histogram nanos, double percentile) {
    return Math.max(1, nanos.getValueAtPercentile(percentile)) / 1000.0;
  }

  private static double highest(List<TickTimes> all, ToDoubleFunction<TickTimes> figure) {
    return all.stream().mapToDouble(figure).max().orElseThrow();
  }

  private static double median(List<TickTimes> all, ToDoubleFunction<TickTimes> figure) {
    return new Median().evaluate(all.stream().mapToDouble(figure).toArray());
  }

  private double percent(double nanos) {
    return 100 * nanos / limit.nanos();
  }
}
