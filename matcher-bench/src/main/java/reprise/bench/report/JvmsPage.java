package reprise.bench.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import reprise.bench.output.Page;
import reprise.bench.speed.fork.Jvm;
import reprise.bench.speed.jmh.Ratios;
import reprise.bench.speed.workload.Input;

/** The gun's searches with narrower vectors, with none, and on other JDKs. */
final class JvmsPage {
  private static final String NO_VECTORS = "-XX:-UseSuperWord";
  private static final String AVX2 = "-XX:UseAVX=2";

  private JvmsPage() {}

  static Page measure(Timings timings, List<Jvm> otherJdks)
      throws IOException, InterruptedException {
    List<Jvm> jvms = new ArrayList<>();
    if (List.of("amd64", "x86_64").contains(System.getProperty("os.arch"))) {
      jvms.add(Jvm.current().with(AVX2));
    }
    jvms.add(Jvm.current().with(NO_VECTORS));
    jvms.addAll(otherJdks);
    Page page = new Page("JDKs and vector widths");
    page.paragraph(
        """
        `%s` stands for a processor without AVX-512. `%s` stops the JIT from
        vectorising. [The matchers' page](matchers.md) has the same rows with no flag.
        """
            .formatted(AVX2, NO_VECTORS));
    Ratios ratios = Ratios.ofTheGun(Input.RECORDING);
    for (Jvm jvm : jvms) {
      page.heading((jvm.describe() + " " + String.join(" ", jvm.flags())).strip());
      ratios.addTable(page, timings.run(jvm, ratios.cases()));
    }
    return page;
  }
}
