package reprise.bench.report;

import static reprise.bench.speed.jmh.Ratios.GUN_MATCHES;
import static reprise.bench.speed.jmh.Ratios.GUN_WINDOW;
import static reprise.bench.speed.peers.ContestantKind.AIM;
import static reprise.bench.speed.peers.ContestantKind.EARLY_ABORT;
import static reprise.bench.speed.peers.ContestantKind.GUN_NEIGHBOURS;
import static reprise.bench.speed.peers.ContestantKind.INDEXED;
import static reprise.bench.speed.peers.ContestantKind.KD_TREE;
import static reprise.bench.speed.peers.ContestantKind.KNN;
import static reprise.bench.speed.peers.ContestantKind.KNN_KD_TREE;
import static reprise.bench.speed.peers.ContestantKind.NAIVE;
import static reprise.bench.speed.peers.ContestantKind.REPLAY;
import static reprise.bench.speed.peers.ContestantKind.REPLAY_STEPS;
import static reprise.bench.speed.peers.ContestantKind.ROLLING;
import static reprise.bench.speed.peers.ContestantKind.STRING;
import static reprise.bench.speed.peers.ContestantKind.SUFFIX_ARRAY;
import static reprise.bench.speed.peers.ContestantKind.TREE;
import static reprise.bench.speed.workload.Case.BATTLE_LOG;
import static reprise.bench.speed.workload.Case.LONG_LOG;
import static reprise.bench.speed.workload.Case.SHORT_LOG;
import static reprise.bench.speed.workload.Input.RECORDING;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import reprise.bench.output.Figures;
import reprise.bench.output.Folder;
import reprise.bench.output.Page;
import reprise.bench.output.Plot;
import reprise.bench.speed.fork.TurnLimit;
import reprise.bench.speed.jmh.Measurements;
import reprise.bench.speed.jmh.Ratios;
import reprise.bench.speed.peers.ContestantKind;
import reprise.bench.speed.peers.StringSearch;
import reprise.bench.speed.workload.Case;

/** The gun's searches, its replay and its whole aim, each beside its control. */
final class MatchersPage {
  private static final List<Integer> LENGTHS = List.of(SHORT_LOG, BATTLE_LOG, LONG_LOG);
  private static final List<ContestantKind> PLOTTED =
      List.of(KNN, KNN_KD_TREE, TREE, ROLLING, KD_TREE, NAIVE, INDEXED);
  private static final String PICTURE = "cost.png";

  private final Ratios neighbours =
      new Ratios()
          .neighbours(GUN_NEIGHBOURS, RECORDING)
          .neighbours(30, RECORDING)
          .neighbours(1, RECORDING);
  private final Ratios windows =
      new Ratios().windows(GUN_WINDOW, GUN_MATCHES, RECORDING).windows(16, 1, RECORDING);
  private final Ratios replays =
      new Ratios()
          .add(usual(REPLAY, BATTLE_LOG), REPLAY_STEPS)
          .add(usual(REPLAY, LONG_LOG), REPLAY_STEPS);
  private final List<Case> aims = List.of(usual(AIM, BATTLE_LOG), usual(AIM, LONG_LOG));
  private final Ratios others =
      new Ratios()
          .add(usual(TREE, LONG_LOG), NAIVE)
          .add(usual(INDEXED, LONG_LOG), NAIVE)
          .add(usual(ROLLING, BATTLE_LOG), NAIVE)
          .add(usual(EARLY_ABORT, BATTLE_LOG), NAIVE)
          .add(new Case(SUFFIX_ARRAY, BATTLE_LOG, StringSearch.FIRST_KEY_LENGTH, 1), STRING);

  private MatchersPage() {}

  static Page measure(Timings timings, Folder folder, TurnLimit limit) throws IOException {
    MatchersPage matchers = new MatchersPage();
    Measurements results = timings.run(matchers.cases());
    folder.write(PICTURE, plot(results, limit).png());
    Page page = new Page("Searches, replay and aim");
    page.picture("Time a tick against log length", PICTURE);
    matchers.addRatios(page, results, limit);
    timings.addTable(page.heading("Every row"), results);
    return page;
  }

  private List<Case> cases() {
    List<Case> cases = new ArrayList<>();
    List.of(neighbours, windows, replays, others).forEach(ratios -> cases.addAll(ratios.cases()));
    cases.addAll(aims);
    LENGTHS.forEach(frames -> PLOTTED.forEach(kind -> cases.add(usual(kind, frames))));
    return cases.stream().distinct().toList();
  }

  private void addRatios(Page page, Measurements results, TurnLimit limit) {
    page.heading("Nearest neighbours");
    page.paragraph(
        "Exact searches by the default gun's 20 searched features and weights, on the same points.");
    neighbours.addTable(page, results);
    page.heading("Patterns");
    page.paragraph(
        "Exact searches for the newest window. The first four rows have the default gun's window and k.");
    windows.addTable(page, results);
    page.heading("Replay");
    page.paragraph(
        "The angles that hit the paths of k real neighbours, against a sweep of every tick.");
    replays.addTable(page, results);
    page.heading("The whole aim");
    page.paragraph("A scan and an aim of the default gun, whose budget bounds both its searches.");
    page.table(0, "Frames", "µs a tick", "Of the limit");
    for (Case aim : aims) {
      double nanos = results.nanos(aim);
      page.row(Figures.count(aim.frames()), Figures.micros(nanos), limit.share(nanos));
    }
    page.heading("Against the plain searches");
    page.paragraph("An approximate search may miss the best match.");
    others.addTable(page, results);
  }

  private static Plot plot(Measurements results, TurnLimit limit) {
    String title =
        "One append and one search: %d neighbours (knn), or %d matches of %d frames"
            .formatted(GUN_NEIGHBOURS, GUN_MATCHES, GUN_WINDOW);
    Plot plot = new Plot(title, "Frames in the log", "µs a tick").logX(Figures::of).logY();
    List<Double> xs = LENGTHS.stream().map(Integer::doubleValue).toList();
    plot.reference("turn limit", xs, xs.stream().map(x -> limit.nanos() / 1000).toList());
    for (ContestantKind kind : PLOTTED) {
      plot.line(
          kind.title(),
          xs,
          LENGTHS.stream().map(frames -> results.nanos(usual(kind, frames)) / 1000).toList());
    }
    return plot;
  }

  /** What the default gun asks. */
  private static Case usual(ContestantKind kind, int frames) {
    return new Case(kind, frames, GUN_WINDOW, kind.hasWindow() ? GUN_MATCHES : GUN_NEIGHBOURS);
  }
}
