package reprise.bench.report;

import static reprise.bench.speed.peers.ContestantKind.KD_TREE;
import static reprise.bench.speed.peers.ContestantKind.ROLLING;
import static reprise.bench.speed.peers.ContestantKind.TREE;
import static reprise.bench.speed.workload.Case.BATTLE_LOG;

import java.io.IOException;
import reprise.bench.output.Page;
import reprise.bench.speed.jmh.Ratios;
import reprise.bench.speed.workload.Case;

/** What a longer window and more matches cost each search. */
final class SettingsPage {
  private SettingsPage() {}

  static Page measure(Timings timings) throws IOException {
    Ratios ratios = new Ratios();
    for (int window : new int[] {8, 128}) {
      for (int k : new int[] {1, 64}) {
        ratios.add(new Case(TREE, BATTLE_LOG, window, k), KD_TREE);
        ratios.add(new Case(ROLLING, BATTLE_LOG, window, k), KD_TREE);
      }
    }
    Page page = new Page("Window and k");
    page.paragraph("A short window and the longest, for one match and for 64, on real movement.");
    ratios.addTable(page, timings.run(ratios.cases()));
    return page;
  }
}
