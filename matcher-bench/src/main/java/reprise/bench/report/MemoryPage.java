package reprise.bench.report;

import static reprise.bench.jmh.Entrant.BOXED_LISTS;
import static reprise.bench.jmh.Entrant.FASTUTIL_LISTS;
import static reprise.bench.jmh.Entrant.NAIVE;
import static reprise.bench.jmh.Entrant.OBJECT_LIST;
import static reprise.bench.report.Timings.BATTLE_LOG;

import java.io.IOException;
import java.util.List;
import reprise.bench.jmh.Case;
import reprise.bench.jmh.Entrant;
import reprise.bench.jmh.Figures;
import reprise.bench.jmh.Footprint;
import reprise.bench.jmh.GunTicks;
import reprise.bench.jmh.Jvm;

/** The gun's memory, and what each layout of the log costs in memory and in time. */
final class MemoryPage {
  private MemoryPage() {}

  static Page measure(Timings timings) throws IOException, InterruptedException {
    Footprint footprint = Footprint.measure(Jvm.current());
    Page page = new Page("Memory");
    Target.startTable(page);
    Target.atMost(96, " MB")
        .addRow(
            page,
            "the default gun with a log of " + Figures.count(GunTicks.CAPACITY) + " frames",
            footprint.gunBytes() / 1e6);
    page.heading("Bytes a frame");
    page.paragraph(
        "By JOL: a full log of %s frames, and all that the search keeps beside it, at window 16."
            .formatted(Figures.count(Footprint.FRAMES)));
    page.table(1, "Contestant", "Bytes a frame");
    for (Entrant entrant : Entrant.values()) {
      page.row(entrant.label(), Figures.of(footprint.bytesPerFrame(entrant)));
    }
    page.heading("The log's layout");
    page.paragraph(
        "The same naive search over the library's arrays, and over three kinds of list.");
    List<Entrant> layouts = List.of(NAIVE, OBJECT_LIST, BOXED_LISTS, FASTUTIL_LISTS);
    timings.addTable(
        page, timings.run(layouts.stream().map(log -> new Case(log, BATTLE_LOG, 16, 1)).toList()));
    return page;
  }
}
