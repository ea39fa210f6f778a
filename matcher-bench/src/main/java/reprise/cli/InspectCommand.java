package reprise.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;
import reprise.bench.BadInputException;
import reprise.bench.inspect.Inspection;
import reprise.bench.inspect.Rounds;
import reprise.bench.output.TerminalText;
import reprise.bench.recording.load.Recording;
import reprise.cli.options.OutputOptions;
import reprise.cli.options.RecordingOptions;

/** {@code reprise inspect}: a page that shows why each shot of a battle hit or missed. */
@Command(name = "inspect", description = "Writes a web page that shows a recording shot by shot.")
final class InspectCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "A recording: .br, .xml, .battle.gz or CSV.")
  Path file;

  @Option(
      names = "--output",
      paramLabel = "PAGE",
      description = "The page to write. Default: FILE's name with .html added, in this folder.")
  @Nullable Path page;

  @Option(
      names = "--rounds",
      paramLabel = "FIRST-LAST",
      converter = Range.class,
      description = "Show only these rounds, counted from 1. The gun still learns from the rest.")
  Rounds rounds = Rounds.ALL;

  @Mixin RecordingOptions reading;
  @Mixin OutputOptions output;

  private record Written(String page, int shots) {}

  @Override
  public Integer call() throws IOException {
    if (Files.isDirectory(file)) {
      throw new BadInputException(file + " is a folder; inspect takes one recording");
    }
    Recording recording = reading.find(List.of(file), output).get(0);
    Path target = page == null ? Path.of(recording.shortName() + ".html") : page;
    if (Files.exists(target) && Files.isSameFile(target, file)) {
      throw new BadInputException("--output " + target + " would overwrite the recording");
    }
    int shots = Inspection.write(recording, rounds, target);
    output.print(
        new Written(target.toString(), shots),
        () -> TerminalText.printable("Wrote " + shots + " shots to " + target));
    return ExitCode.OK;
  }

  /** Reads {@code 1-35}. A lone number is refused, since {@code battle} takes it as a count. */
  static final class Range implements ITypeConverter<Rounds> {
    @Override
    public Rounds convert(String text) {
      if (text.matches("[1-9]\\d{0,8}-[1-9]\\d{0,8}")) {
        String[] ends = text.split("-", -1);
        Rounds range = new Rounds(Integer.parseInt(ends[0]), Integer.parseInt(ends[1]));
        if (range.first() <= range.last()) {
          return range;
        }
      }
      throw new TypeConversionException("'" + text + "' is not a range such as 1-35 or 3-3");
    }
  }
}
