package reprise.bench.report;

import static reprise.bench.jmh.Entrant.CONTEXT;
import static reprise.bench.jmh.Entrant.EARLY_ABORT;
import static reprise.bench.jmh.Entrant.INDEXED;
import static reprise.bench.jmh.Entrant.KD_TREE;
import static reprise.bench.jmh.Entrant.LIMIT;
import static reprise.bench.jmh.Entrant.NAIVE;
import static reprise.bench.jmh.Entrant.ROLLING;
import static reprise.bench.jmh.Entrant.STRING;
import static reprise.bench.jmh.Entrant.SUFFIX_ARRAY;
import static reprise.bench.report.Timings.BATTLE_LOG;
import static reprise.bench.report.Timings.LONG_LOG;
import static reprise.bench.report.Timings.SHORT_LOG;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import reprise.bench.jmh.Case;
import reprise.bench.jmh.Entrant;
import reprise.bench.jmh.Figures;
import reprise.bench.jmh.Jvm;
import reprise.bench.jmh.Measurement;
import reprise.bench.jmh.Measurements;
import reprise.bench.jmh.TurnLimit;

/** The matchers and their peers at three log lengths, with the ratios that the project aims for. */
final class MatchersPage {
  private static final List<Integer> LENGTHS = List.of(SHORT_LOG, BATTLE_LOG, LONG_LOG);
  private static final List<Entrant> PLOTTED =
      List.of(NAIVE, EARLY_ABORT, ROLLING, SUFFIX_ARRAY, INDEXED, CONTEXT, STRING, KD_TREE, LIMIT);
  private static final Case ROLLING_USUAL = usual(ROLLING, BATTLE_LOG);
  private static final Case ROLLING_WIDE = new Case(ROLLING, BATTLE_LOG, 32, 32);
  private static final String PICTURE = "cost.png";

  private MatchersPage() {}

  static Page measure(Timings timings, Folder folder, TurnLimit limit) throws IOException {
    Measurements results = timings.run(cases());
    Measurements scalar =
        timings.run(Jvm.current().with(JvmsPage.NO_VECTORS), List.of(ROLLING_USUAL));
    folder.write(PICTURE, plot(results, limit).png());
    Page page = new Page("Matchers against the turn limit");
    page.picture("Time a tick against log length", PICTURE);
    page.heading("Targets");
    page.paragraph("The window is 16 and k is 1, unless a row says otherwise.");
    addTargets(page, results, scalar.nanos(ROLLING_USUAL));
    timings.addTable(page.heading("Every row"), results);
    return page;
  }

  private static List<Case> cases() {
    List<Case> cases = new ArrayList<>();
    for (int frames : LENGTHS) {
      PLOTTED.forEach(entrant -> cases.add(usual(entrant, frames)));
      if (frames != SHORT_LOG) {
        cases.add(string(frames, 1).with(SUFFIX_ARRAY));
        cases.add(string(frames, 50).with(SUFFIX_ARRAY));
        cases.add(string(frames, 50));
      }
      if (frames == BATTLE_LOG) {
        cases.addAll(List.of(ROLLING_WIDE.with(NAIVE), ROLLING_WIDE, ROLLING_WIDE.with(KD_TREE)));
      }
    }
    return cases;
  }

  static void addTargets(Page page, Measurements results, double scalarNanos) {
    Case indexed = usual(INDEXED, LONG_LOG);
    Target.startTable(page);
    faster(page, results, usual(EARLY_ABORT, BATTLE_LOG), NAIVE, 4);
    faster(page, results, ROLLING_USUAL, NAIVE, 50);
    faster(page, results, ROLLING_WIDE, NAIVE, 130);
    Target.atLeast(4, "×")
        .addRow(
            page,
            "rolling against itself without vectors, 30,000 frames",
            scalarNanos / results.nanos(ROLLING_USUAL));
    Target.atMost(5, "×")
        .addRow(
            page,
            "rolling's time over the limit's (one array copy), 30,000 frames",
            results.nanos(ROLLING_USUAL) / results.nanos(ROLLING_USUAL.with(LIMIT)));
    faster(page, results, ROLLING_USUAL, KD_TREE, 15);
    for (int k : new int[] {1, 50}) {
      faster(page, results, string(BATTLE_LOG, k).with(SUFFIX_ARRAY), STRING, 60);
      faster(page, results, string(LONG_LOG, k).with(SUFFIX_ARRAY), STRING, 1000);
    }
    faster(page, results, indexed, NAIVE, 2000);
    Target.atMost(4, "×")
        .addRow(
            page,
            "indexed's time at 1,000,000 frames over its time at 30,000",
            results.nanos(indexed) / results.nanos(usual(INDEXED, BATTLE_LOG)));
    Target.atMost(0, " bytes")
        .addRow(
            page,
            "the most that any of the five matchers allocates in a tick",
            results.all().stream()
                .filter(row -> Entrant.MATCHERS.contains(row.of().entrant()))
                .mapToDouble(Measurement::bytesPerTick)
                .max()
                .orElse(Double.NaN));
  }

  private static void faster(Page page, Measurements results, Case of, Entrant peer, int times) {
    String settings =
        of.equals(usual(of.entrant(), of.frames()))
            ? ""
            : ", window " + of.window() + ", k " + of.k();
    String what =
        "%s against %s, %s frames%s"
            .formatted(of.entrant().label(), peer.label(), Figures.count(of.frames()), settings);
    Target.atLeast(times, "×").addRow(page, what, results.nanos(of.with(peer)) / results.nanos(of));
  }

  private static Plot plot(Measurements results, TurnLimit limit) {
    Plot plot =
        new Plot("The cost of a tick (window 16, one match)", "Frames in the log", "µs a tick")
            .logX(Figures::of)
            .logY();
    List<Double> xs = LENGTHS.stream().map(Integer::doubleValue).toList();
    plot.reference("turn limit", xs, xs.stream().map(x -> limit.nanos() / 1000).toList());
    for (Entrant entrant : PLOTTED) {
      plot.line(
          entrant == LIMIT ? "limit (array copy)" : entrant.label(),
          xs,
          LENGTHS.stream().map(frames -> results.nanos(usual(entrant, frames)) / 1000).toList());
    }
    return plot;
  }

  private static Case usual(Entrant entrant, int frames) {
    return new Case(entrant, frames, 16, 1);
  }

  private static Case string(int frames, int k) {
    return new Case(STRING, frames, 64, k);
  }
}
