package reprise.bench.report;

import static reprise.bench.speed.peers.ContestantKind.BOXED_LISTS;
import static reprise.bench.speed.peers.ContestantKind.FASTUTIL_LISTS;
import static reprise.bench.speed.peers.ContestantKind.NAIVE;
import static reprise.bench.speed.peers.ContestantKind.OBJECT_LIST;
import static reprise.bench.speed.workload.Case.BATTLE_LOG;

import java.io.IOException;
import java.util.List;
import reprise.bench.output.Figures;
import reprise.bench.output.Page;
import reprise.bench.speed.fork.Jvm;
import reprise.bench.speed.latency.GunTicks;
import reprise.bench.speed.memory.Footprint;
import reprise.bench.speed.peers.ContestantKind;
import reprise.bench.speed.workload.Case;

/** The gun's memory, and what each layout of the log costs in memory and in time. */
final class MemoryPage {
  private MemoryPage() {}

  static Page measure(Timings timings) throws IOException, InterruptedException {
    Footprint footprint = Footprint.measure(Jvm.current());
    Page page = new Page("Memory");
    page.table(1, "", "Measured");
    page.figure(
        "the default gun with a log of " + Figures.count(GunTicks.CAPACITY) + " frames",
        footprint.gunBytes() / 1e6,
        " MB");
    page.figure(
        "the same for each frame", (double) footprint.gunBytes() / GunTicks.CAPACITY, " bytes");
    page.heading("Bytes a frame");
    page.paragraph(
        """
        By JOL: a full log of %s frames, and all that the search keeps beside it. A window search
        has a window of 16, and a k-NN search has the gun's 20 searched features and no log of movement.
        """
            .formatted(Figures.count(Footprint.FRAMES)));
    page.table(1, "Contestant", "Bytes a frame");
    for (ContestantKind kind : Footprint.SEARCHES) {
      page.row(kind.title(), Figures.of(footprint.bytesPerFrame(kind)));
    }
    page.heading("The log's layout");
    page.paragraph(
        """
        Full searches that return the same matches, over the library's arrays and three kinds of list.
        `naive` sums a window forwards, in a loop that the JIT vectorises, and the lists sum it
        backwards. So the gap to `naive` is the loop's as well as the layout's.
        """);
    List<ContestantKind> layouts = List.of(NAIVE, OBJECT_LIST, BOXED_LISTS, FASTUTIL_LISTS);
    timings.addTable(
        page, timings.run(layouts.stream().map(log -> new Case(log, BATTLE_LOG, 16, 1)).toList()));
    return page;
  }
}
