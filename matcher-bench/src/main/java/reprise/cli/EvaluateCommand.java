package reprise.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import reprise.bench.BadInputException;
import reprise.bench.recordings.evaluate.BuiltInGuns;
import reprise.bench.recordings.evaluate.NamedGun;
import reprise.bench.recordings.evaluate.Score;
import reprise.bench.recordings.evaluate.Scoreboard;
import reprise.bench.recordings.evaluate.Sweep;
import reprise.bench.recordings.evaluate.UserGuns;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.load.Recording;
import reprise.bench.recordings.melee.MeleeScoreboard;
import reprise.cli.options.Choices;
import reprise.cli.options.OutputOptions;
import reprise.cli.options.RecordingOptions;
import reprise.cli.options.SweepOptions;

/** {@code reprise evaluate}: guns' hit rates on recordings, without the engine. */
@Command(name = "evaluate", description = "Replays recordings through guns and prints hit rates.")
final class EvaluateCommand implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A recording (.br, .xml, .battle.gz or CSV), or a folder of them.")
  List<Path> files;

  @Option(
      names = "--gun",
      split = ",",
      paramLabel = "GUN",
      completionCandidates = Choices.Guns.class,
      description =
          "${COMPLETION-CANDIDATES}, or the class of your own gun. All the"
              + " built-in guns run unless you name one of them.")
  List<String> gunNames = new ArrayList<>();

  @Option(
      names = "--virtual-gun",
      paramLabel = "CLASS",
      description = "Adds a row for the default gun with yours among its virtual guns.")
  List<String> virtualGuns = new ArrayList<>();

  @Option(
      names = "--classpath",
      split = "${sys:path.separator}",
      paramLabel = "PATH",
      description = "The jars and class folders that hold your guns.")
  List<Path> classPath = new ArrayList<>();

  @Mixin SweepOptions settings;

  @Option(names = "--any-power", description = "Score every shot, even where most have power 3.")
  boolean anyPower;

  @Option(names = "--calibration", description = "Also tabulate stated confidence against hits.")
  boolean calibration;

  @Option(
      names = "--melee",
      description =
          "Watch every robot of a battle record, with the melee gun and with a gun for each enemy.")
  boolean melee;

  @Mixin RecordingOptions reading;
  @Mixin OutputOptions output;

  @Override
  public Integer call() throws IOException {
    if (calibration && output.json) {
      throw new BadInputException("--calibration prints a table, and cannot go with --json");
    }
    if (melee) {
      return evaluateMelees();
    }
    List<Recording> recordings = reading.find(files, output);
    Scoreboard board;
    try (UserGuns userGuns = new UserGuns(classPath)) {
      board = Scoreboard.run(recordings, guns(userGuns), anyPower);
    }
    output.print(
        board.entries(),
        () ->
            board.table() + (calibration ? System.lineSeparator() + board.calibrationTable() : ""));
    board.entries().stream()
        .filter(entry -> entry.shots() == 0)
        .map(
            entry ->
                entry.file()
                    + ": no shot to score; none was fired, or ticks are missing from each flight")
        .distinct()
        .forEach(output::note);
    long weakShots = Score.overall(board.scores(board.guns().get(0))).weakShots();
    if (weakShots > 0) {
      output.note("Left out " + weakShots + " shots with power under 3; --any-power scores them");
    }
    return ExitCode.OK;
  }

  private int evaluateMelees() throws IOException {
    if (!gunNames.isEmpty()
        || !virtualGuns.isEmpty()
        || !classPath.isEmpty()
        || !settings.sweep().isEmpty()
        || anyPower
        || calibration) {
      throw new BadInputException(
          "--melee has its own guns and shots, and takes no option for them");
    }
    ReadOptions robots = reading.reading(true);
    if (robots.target() != null) {
      throw new BadInputException("--melee shoots at every robot, and cannot go with --target");
    }
    MeleeScoreboard board = MeleeScoreboard.run(Recording.find(files, robots));
    output.print(board.entries(), board::table);
    return ExitCode.OK;
  }

  private List<NamedGun> guns(UserGuns userGuns) {
    Set<String> names = new LinkedHashSet<>();
    if (gunNames.stream().noneMatch(BuiltInGuns.names()::contains)) {
      names.addAll(BuiltInGuns.names());
    }
    names.addAll(gunNames);
    Sweep sweep = settings.sweep();
    boolean settable =
        names.contains(BuiltInGuns.DEFAULT)
            || names.contains(BuiltInGuns.CLASSIC)
            || !virtualGuns.isEmpty();
    if (!sweep.isEmpty() && !settable) {
      throw new BadInputException("settings apply to the guns default and classic; name one");
    }
    List<NamedGun> guns = new ArrayList<>();
    for (String name : names) {
      if (BuiltInGuns.names().contains(name)) {
        guns.addAll(BuiltInGuns.named(name, sweep));
      } else {
        guns.add(userGuns.load(name));
      }
    }
    if (!virtualGuns.isEmpty()) {
      List<NamedGun> added = virtualGuns.stream().distinct().map(userGuns::load).toList();
      guns.addAll(BuiltInGuns.defaultWith(added, sweep));
    }
    return guns;
  }
}
