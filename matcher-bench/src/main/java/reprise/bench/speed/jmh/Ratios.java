package reprise.bench.speed.jmh;

import static reprise.bench.speed.peers.ContestantKind.GUN_NEIGHBOURS;
import static reprise.bench.speed.peers.ContestantKind.KD_TREE;
import static reprise.bench.speed.peers.ContestantKind.KNN;
import static reprise.bench.speed.peers.ContestantKind.KNN_KD_TREE;
import static reprise.bench.speed.peers.ContestantKind.ROLLING;
import static reprise.bench.speed.peers.ContestantKind.TREE;
import static reprise.bench.speed.workload.Case.BATTLE_LOG;
import static reprise.bench.speed.workload.Case.LONG_LOG;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import reprise.bench.output.Figures;
import reprise.bench.output.Page;
import reprise.bench.speed.peers.ContestantKind;
import reprise.bench.speed.workload.Case;
import reprise.bench.speed.workload.Input;

/** A table of contestants, each beside a control that answers the same question. */
public final class Ratios {
  /** The default gun's pattern search. */
  public static final int GUN_WINDOW = 32;

  public static final int GUN_MATCHES = 12;

  private final List<Pair> pairs = new ArrayList<>();

  private record Pair(Case of, Case control) {}

  /** The default gun's two searches against their kd-trees, at both lengths. */
  public static Ratios ofTheGun(Input input) {
    return new Ratios().neighbours(GUN_NEIGHBOURS, input).windows(GUN_WINDOW, GUN_MATCHES, input);
  }

  public Ratios add(Case of, ContestantKind control) {
    pairs.add(new Pair(of, of.with(control)));
    return this;
  }

  public Ratios neighbours(int k, Input input) {
    return add(new Case(KNN, BATTLE_LOG, GUN_WINDOW, k, input), KNN_KD_TREE)
        .add(new Case(KNN, LONG_LOG, GUN_WINDOW, k, input), KNN_KD_TREE);
  }

  public Ratios windows(int window, int k, Input input) {
    for (int frames : List.of(BATTLE_LOG, LONG_LOG)) {
      add(new Case(TREE, frames, window, k, input), KD_TREE);
      add(new Case(ROLLING, frames, window, k, input), KD_TREE);
    }
    return this;
  }

  public List<Case> cases() {
    return pairs.stream().flatMap(pair -> Stream.of(pair.of, pair.control)).distinct().toList();
  }

  public void addTable(Page page, Measurements results) {
    page.table(
        2,
        "Contestant",
        "Control",
        "Frames",
        "Window",
        "k",
        "µs a tick",
        "The control's",
        "Times as fast");
    for (Pair pair : pairs) {
      double nanos = results.nanos(pair.of);
      double controlNanos = results.nanos(pair.control);
      page.row(
          pair.of.kind().title(),
          pair.control.kind().title(),
          Figures.count(pair.of.frames()),
          pair.of.windowText(),
          pair.of.k(),
          Figures.micros(nanos),
          Figures.micros(controlNanos),
          Figures.of(controlNanos / nanos) + "×");
    }
  }
}
