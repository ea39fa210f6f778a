package reprise.cli;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import reprise.bench.BadInputException;
import reprise.bench.output.AtomicFile;

/** {@code reprise fit}: the programs that write Reprise's fitted numbers. */
@Command(
    name = "fit",
    description = "Fits Reprise's own models on recordings, for its maintainers.",
    subcommands = {FitGunCommand.class, FitDangerCommand.class})
final class FitCommand {
  /** Opens a fit's output, which must never take a recording's place. */
  static AtomicFile sourceFile(Path output) throws IOException {
    if (!output.toString().endsWith(".java")) {
      throw new BadInputException("--output must be a .java file, but was " + output);
    }
    return new AtomicFile(output);
  }
}
