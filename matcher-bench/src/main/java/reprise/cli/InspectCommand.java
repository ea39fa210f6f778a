package reprise.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
import reprise.bench.output.TerminalText;
import reprise.bench.recordings.evaluate.BuiltInGuns;
import reprise.bench.recordings.evaluate.NamedGun;
import reprise.bench.recordings.evaluate.Sweep;
import reprise.bench.recordings.evaluate.UserGuns;
import reprise.bench.recordings.format.load.Recording;
import reprise.bench.recordings.inspect.Inspection;
import reprise.bench.recordings.inspect.Rounds;
import reprise.cli.options.OutputOptions;
import reprise.cli.options.RecordingOptions;

/** {@code reprise inspect}: a page that plays a battle, and shows why each shot hit or missed. */
@Command(name = "inspect", description = "Writes a web page that plays a recording shot by shot.")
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

  @Option(
      names = "--gun",
      paramLabel = "GUN",
      description =
          "The gun to aim offline at each shot: default, classic, head-on, linear, circular, or"
              + " the class of your own.")
  String gunName = BuiltInGuns.DEFAULT;

  @Option(
      names = "--classpath",
      split = "${sys:path.separator}",
      paramLabel = "PATH",
      description = "The jars and class folders that hold your gun.")
  List<Path> classPath = new ArrayList<>();

  @Mixin RecordingOptions reading;
  @Mixin OutputOptions output;

  private record Written(String page, int shots) {}

  @Override
  public Integer call() throws IOException {
    Recording recording = reading.open(file, output);
    Path target = page == null ? Path.of(recording.shortName() + ".html") : page;
    if (Files.exists(target) && Files.isSameFile(target, Path.of(recording.name()))) {
      throw new BadInputException("--output " + target + " would overwrite the recording");
    }
    int shots;
    try (UserGuns userGuns = new UserGuns(classPath)) {
      NamedGun gun =
          BuiltInGuns.names().contains(gunName)
              ? BuiltInGuns.named(gunName, new Sweep()).get(0)
              : userGuns.load(gunName);
      shots = Inspection.write(recording, rounds, gun, target);
    }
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
