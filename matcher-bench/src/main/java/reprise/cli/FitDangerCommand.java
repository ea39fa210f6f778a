package reprise.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import reprise.bench.BadInputException;
import reprise.bench.fit.danger.DangerFit;
import reprise.bench.fit.danger.DangerReport;
import reprise.bench.output.AtomicFile;
import reprise.cli.options.OutputOptions;
import reprise.cli.options.RecordingOptions;

/** {@code reprise fit danger}: our robot's danger model, from recordings. */
@Command(
    name = "danger",
    description = "Fits our robot's danger model, and writes it as Java source.")
final class FitDangerCommand implements Callable<Integer> {
  private static final int MOST_PASSES = 100;

  @Parameters(
      arity = "1..*",
      paramLabel = "RECORDING",
      description = "Recordings of duels with our robot as the target, or folders of them.")
  List<Path> files;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "The .java file to write. Default: ${DEFAULT-VALUE}.")
  Path source = Path.of("FittedDanger.java");

  @Option(
      names = "--passes",
      paramLabel = "N",
      description = "Over the recordings, for the k-NN views. Default: ${DEFAULT-VALUE}.")
  int passes = 1;

  @Mixin RecordingOptions reading;
  @Mixin OutputOptions output;

  @Override
  public Integer call() throws IOException {
    BadInputException.requireBetween("--passes", passes, 0, MOST_PASSES);
    try (AtomicFile file = FitCommand.sourceFile(source)) {
      DangerFit fit = new DangerFit(reading.find(files, output));
      DangerReport report = fit.run(passes);
      Files.writeString(file.draft(), fit.source());
      file.commit();
      output.print(report, report::text);
    }
    return ExitCode.OK;
  }
}
