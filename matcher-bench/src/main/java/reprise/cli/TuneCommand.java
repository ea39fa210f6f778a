package reprise.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import reprise.bench.BadInputException;
import reprise.bench.arena.challenge.Challenge;
import reprise.bench.arena.challenge.ChallengeFile;
import reprise.bench.arena.challenge.ChallengeRun;
import reprise.bench.tune.GunBed;
import reprise.bench.tune.RobotBed;
import reprise.bench.tune.Split;
import reprise.bench.tune.TestBed;
import reprise.bench.tune.TuneReport;
import reprise.bench.tune.Tuning;
import reprise.cli.options.ChallengeOptions;
import reprise.cli.options.OutputOptions;
import reprise.cli.options.RecordingOptions;

/** {@code reprise tune}: better values for the constants of a gun or a robot. */
@Command(
    name = "tune",
    description = "Search the constants that a gun or a robot marks with Tunable, and judge them.")
final class TuneCommand implements Callable<Integer> {
  private static final int MAX_TRIALS = 10_000;
  private static final String GUN_OPTIONS = "--hold-out --any-power --target --shooter --field";
  private static final String ROBOT_OPTIONS =
      "--rounds --seasons --scores --robots --cpu-constant --robocode-home --no-sandbox";

  @Spec CommandSpec command;

  @Parameters(index = "0", paramLabel = "NAME", description = "A robot, or a gun's class.")
  String name;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FILE",
      description = "For a robot, a challenge (.rrc). For a gun, recordings or folders of them.")
  List<Path> files;

  @Option(
      names = "--trials",
      paramLabel = "N",
      description = "How many sets of values to try. Default: 60, and 20 more for each constant.")
  @Nullable Integer trials;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "CONSTANT",
      description = "Tune just these, and leave the others at their defaults.")
  List<String> only = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "N", description = "Of all chance. Default: 1.")
  long seed = 1;

  @Option(
      names = "--state",
      paramLabel = "FILE",
      description = "Where the run is saved, to resume from. Default: CLASS.tune.json.")
  @Nullable Path state;

  @Option(
      names = "--classpath",
      split = "${sys:path.separator}",
      paramLabel = "PATH",
      description = "The jars and class folders that hold the gun.")
  List<Path> classPath = new ArrayList<>();

  @Option(
      names = "--hold-out",
      paramLabel = "FILE",
      description = "A recording or a folder for the verdict. May be repeated. Default: a third.")
  List<Path> heldOut = new ArrayList<>();

  @Option(names = "--any-power", description = "Score every shot, even where most have power 3.")
  boolean anyPower;

  @Mixin RecordingOptions reading;

  @Option(names = "--rounds", paramLabel = "N", description = "A battle's. Default: the file's.")
  @Nullable Integer rounds;

  @Option(
      names = "--seasons",
      paramLabel = "N",
      description = "The most fresh seasons for the verdict. Default: ${DEFAULT-VALUE}.")
  int seasons = 30;

  @Mixin ChallengeOptions options;
  @Mixin OutputOptions output;

  @Override
  public Integer call() throws IOException {
    if (trials != null) {
      BadInputException.requireBetween("--trials", trials, 3, MAX_TRIALS);
    }
    boolean challenge =
        files.size() == 1 && files.get(0).toString().toLowerCase(Locale.ROOT).endsWith(".rrc");
    if (challenge != classPath.isEmpty()) {
      throw new BadInputException(
          "give a robot one .rrc file and --robots, or give a gun recordings and --classpath");
    }
    for (String option : (challenge ? GUN_OPTIONS : ROBOT_OPTIONS).split(" ", -1)) {
      if (command.commandLine().getParseResult().hasMatchedOption(option)) {
        throw new BadInputException(option + " is for tuning a " + (challenge ? "gun" : "robot"));
      }
    }
    TuneReport report = challenge ? tuneRobot() : tuneGun();
    output.print(report, report::text);
    if (report.exceptions() > 0) {
      output.note("reprise: with these values the robot had exceptions; reprise battle shows them");
      return ExitCode.CHECK_FAILED;
    }
    return ExitCode.OK;
  }

  private TuneReport tuneGun() throws IOException {
    int jobs = options.jobs();
    Split recordings =
        new Split(
            reading.find(files, output),
            reading.find(heldOut, output),
            anyPower,
            seed,
            output::note);
    return tune(new GunBed(name, classPath, recordings, jobs, output::note));
  }

  private TuneReport tuneRobot() throws IOException {
    BadInputException.requireBetween("--seasons", seasons, 4, ChallengeRun.MAX_SEASONS);
    Challenge challenge = ChallengeFile.read(files.get(0), output::note);
    ChallengeRun run =
        options.prepare(
            rounds == null ? challenge : challenge.withRounds(rounds), List.of(name), output::note);
    try (RobotBed bed = new RobotBed(run, Objects.requireNonNull(run.robots().get(name)), seed)) {
      return tune(bed);
    }
  }

  private TuneReport tune(TestBed bed) throws IOException {
    Path file = state == null ? Path.of(bed.name + ".tune.json") : state;
    return new Tuning(bed, only, seed, file, output::note).run(trials, seasons);
  }
}
