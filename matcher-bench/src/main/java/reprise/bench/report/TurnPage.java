package reprise.bench.report;

import java.io.IOException;
import reprise.bench.output.Page;
import reprise.bench.speed.fork.TurnLimit;
import reprise.bench.speed.jmh.TurnMeasurement;

/** The pilot's whole turn, on the recorded battles. */
final class TurnPage {
  private TurnPage() {}

  static Page measure(Timings timings, TurnLimit limit) throws IOException {
    Page page = new Page("The robot's whole turn");
    page.paragraph(
        """
        A pilot with all the tactics plays the recorded turns of one round, with no engine. The duel is against a
        copy of our robot, and the melee against three copies and six of Robocode's samples. The code is already
        compiled: `reprise battle` shows what a turn costs in a cold JVM.
        """);
    page.table(
        1,
        "Battle",
        "Turns",
        "µs a turn",
        "Spread",
        "Worst turn, µs",
        "Bytes a turn",
        "Of the limit",
        "Worst of the limit",
        "Verdict");
    for (TurnMeasurement row : timings.runTurns()) {
      page.row(row.cells(limit));
    }
    return page;
  }
}
