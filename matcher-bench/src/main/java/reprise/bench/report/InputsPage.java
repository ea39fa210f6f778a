package reprise.bench.report;

import java.io.IOException;
import java.util.List;
import reprise.bench.output.Page;
import reprise.bench.speed.jmh.Ratios;
import reprise.bench.speed.workload.Input;

/** The gun's searches on the inputs that are worst for one search or another. */
final class InputsPage {
  private InputsPage() {}

  static Page measure(Timings timings) throws IOException {
    Page page = new Page("The worst inputs");
    page.paragraph(
        "An enemy that stands still, one that repeats every two ticks, and one whose velocity and"
            + " turn are random in every tick. Every log is evicting.");
    for (Input input : List.of(Input.STILL, Input.PERIOD_TWO, Input.NOISE)) {
      Ratios ratios = Ratios.ofTheGun(input);
      ratios.addTable(page.heading(input.label()), timings.run(ratios.cases()));
    }
    return page;
  }
}
