package reprise.bench.report;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import reprise.bench.output.Folder;
import reprise.bench.output.Page;
import reprise.bench.report.saving.SavingPage;
import reprise.bench.speed.fork.Jvm;
import reprise.bench.speed.fork.Machine;
import reprise.bench.speed.fork.TurnLimit;
import reprise.bench.speed.jmh.Effort;

/** Measures the sections that are asked for, and writes each one's page as soon as it is done. */
public final class Report {
  /** The matchers' page holds the headline ratios, and gets more time than the others. */
  private static final Effort HEADLINE = new Effort(4, 5, 400);

  private static final Effort OTHERS = new Effort(4, 3, 350);

  private final Folder folder;
  private final TurnLimit limit;
  private final List<Jvm> otherJdks;
  private final List<Corpus> corpora;

  public Report(Path folder, TurnLimit limit, List<Jvm> otherJdks, List<Corpus> corpora)
      throws IOException {
    this.folder = new Folder(folder);
    this.limit = limit;
    this.otherJdks = otherJdks;
    this.corpora = corpora;
  }

  public void write(Section section) throws IOException, InterruptedException {
    write(section, section == Section.MATCHERS ? HEADLINE : OTHERS);
  }

  void write(Section section, Effort effort) throws IOException, InterruptedException {
    Timings timings = new Timings(folder, limit, section, effort);
    Page page =
        switch (section) {
          case MATCHERS -> MatchersPage.measure(timings, folder, limit);
          case SETTINGS -> SettingsPage.measure(timings);
          case INPUTS -> InputsPage.measure(timings);
          case JVMS -> JvmsPage.measure(timings, otherJdks);
          case TICKS -> TicksPage.measure(folder, limit);
          case TURN -> TurnPage.measure(timings, limit);
          case MEMORY -> MemoryPage.measure(timings);
          case SAVING -> saving();
          case PARTS -> PartsPage.measure(corpora);
          case ACCURACY -> AccuracyPage.measure(folder, corpora);
        };
    page.heading("Machine and method");
    page.paragraph(
        "%s; %s. The turn limit is %s. Made on %s by `reprise report --only %s`."
            .formatted(
                Page.escaped(Machine.describe()),
                Page.escaped(Jvm.current().describe()),
                limit,
                LocalDate.now(ZoneOffset.UTC),
                section.label()));
    timings.finish(page);
    folder.write(section.label() + ".md", page.toString());
  }

  private Page saving() throws IOException {
    SavingPage saving = new SavingPage();
    for (Corpus corpus : corpora) {
      saving.add(corpus.name(), corpus.recordings());
    }
    return saving.page();
  }

  /** The files written so far. */
  public List<Path> files() {
    return folder.written();
  }
}
