package reprise.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import reprise.bench.BadInputException;
import reprise.bench.recordings.format.load.Recording;
import reprise.bench.report.Corpus;
import reprise.bench.report.Report;
import reprise.bench.report.Section;
import reprise.bench.speed.fork.Jvm;
import reprise.cli.options.OutputOptions;
import reprise.cli.options.RecordingOptions;
import reprise.cli.options.TurnLimitOption;

/** {@code reprise report}: every measurement that needs no engine, as pages and plots. */
@Command(
    name = "report",
    description = "Measures speed, memory and accuracy, and writes pages and plots.")
final class ReportCommand implements Callable<Integer> {
  @Option(
      names = "--output",
      paramLabel = "DIR",
      description = "Where to write. Other files there are left alone. Default: results.")
  Path folder = Path.of("results");

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "SECTION",
      description =
          "matchers, settings, inputs, jvms, turn, ticks, memory, accuracy, saving or parts."
              + " Default: all.")
  List<Section> only = new ArrayList<>();

  @Option(
      names = "--recordings",
      paramLabel = "DIR",
      description = "A folder of recordings for accuracy, saving and parts. Repeatable.")
  List<Path> recordings = new ArrayList<>();

  @Option(
      names = "--other-java-home",
      paramLabel = "DIR",
      description = "Another JDK on which to run the key rows. Repeatable.")
  List<Path> otherJdks = new ArrayList<>();

  @Mixin RecordingOptions reading;
  @Mixin TurnLimitOption turnLimit;
  @Mixin OutputOptions output;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Set<Section> sections = sections();
    List<Jvm> jvms = otherJdks.stream().map(home -> new Jvm(home, List.of())).toList();
    for (Jvm jvm : jvms) {
      output.note("Other JDK: " + jvm.describe());
    }
    List<Corpus> corpora = new ArrayList<>();
    for (Path corpus :
        sections.stream().anyMatch(Section::needsRecordings) ? recordings : List.<Path>of()) {
      corpora.add(Corpus.in(corpus, reading.reading(true)));
    }
    for (Recording recording : corpora.stream().flatMap(c -> c.recordings().stream()).toList()) {
      reading.check(recording, output);
    }
    Report report = new Report(folder, turnLimit.limit(), jvms, corpora);
    for (Section section : sections) {
      output.note("Measuring " + section.label());
      report.write(section);
    }
    List<String> files = report.files().stream().map(Path::toString).toList();
    output.print(files, () -> String.join(System.lineSeparator(), files));
    return ExitCode.OK;
  }

  private Set<Section> sections() {
    Set<Section> sections = only.isEmpty() ? EnumSet.allOf(Section.class) : EnumSet.copyOf(only);
    if (recordings.isEmpty() && sections.removeIf(Section::needsRecordings)) {
      if (!only.isEmpty()) {
        throw new BadInputException("accuracy, saving and parts need --recordings DIR");
      }
      output.note("Left out accuracy, saving and parts, which need --recordings DIR");
    }
    return sections;
  }
}
