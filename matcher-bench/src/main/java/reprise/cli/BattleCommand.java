package reprise.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import reprise.bench.BadInputException;
import reprise.bench.arena.battle.BattleFile;
import reprise.bench.arena.battle.BattleReport;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.battle.Engine;
import reprise.bench.arena.battle.HomeSettings;
import reprise.bench.arena.battle.HouseRules;
import reprise.bench.arena.battle.Installation;
import reprise.bench.arena.battle.Robot;
import reprise.bench.arena.battle.RobotResult;
import reprise.bench.arena.battle.RoundResult;
import reprise.bench.output.Progress;
import reprise.cli.options.EngineOptions;
import reprise.cli.options.OutputOptions;

/** {@code reprise battle}: one battle in the real engine, and whether its robots behaved. */
@Command(
    name = "battle",
    description = "Fight a battle in Robocode: scores, hit rates, exceptions and skipped turns.")
final class BattleCommand implements Callable<Integer> {
  private static final int DEFAULT_ROUNDS = 35;
  private static final String OR_HOME = ", or that of the .battle file or of --robocode-home.";

  @Parameters(
      arity = "1..*",
      paramLabel = "ROBOT",
      description =
          "A class (sample.Walls), a class and version ('abc.Tron 2.01'), a jar"
              + " or a .class file. Or Robocode's .battle file, with its robots and rules.")
  List<String> arguments;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Default: " + DEFAULT_ROUNDS + OR_HOME)
  @Nullable Integer rounds;

  @Option(
      names = "--width",
      paramLabel = "N",
      description = "The field's width. Default: " + BattleSetup.DEFAULT_WIDTH + OR_HOME)
  @Nullable Integer width;

  @Option(
      names = "--height",
      paramLabel = "N",
      description = "The field's height. Default: " + BattleSetup.DEFAULT_HEIGHT + OR_HOME)
  @Nullable Integer height;

  @Option(
      names = "--cooling-rate",
      paramLabel = "RATE",
      description =
          "The gun heat lost in a tick, 0.1 to 0.7. Default: "
              + BattleSetup.DEFAULT_COOLING_RATE
              + OR_HOME)
  @Nullable Double coolingRate;

  @Option(
      names = "--trace",
      paramLabel = "FILE",
      description =
          "Record a duel as CSV: the second robot's movement, with the first as the shooter."
              + " Gzipped if FILE ends in .gz.")
  @Nullable Path trace;

  @Option(
      names = "--record",
      paramLabel = "FILE.br",
      description = "Save the engine's own record of any battle, which Robocode's window plays.")
  @Nullable Path record;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Keep the files that robots save here, and start from those already here.")
  @Nullable Path data;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Repeat the starting places, and the robots' Math.random and Utils.getRandom.")
  @Nullable Long seed;

  @Option(names = "--by-round", description = "Show each round's result. The JSON always has it.")
  boolean byRound;

  @Option(
      names = "--max-skipped",
      paramLabel = "N",
      description = "Exit with status 1 if a robot skips more than N turns.")
  @Nullable Long maxSkipped;

  @Option(
      names = "--console",
      description = "Show the last 1,000 lines that each robot printed, on standard error.")
  boolean console;

  @Mixin EngineOptions engineOptions;
  @Mixin OutputOptions output;

  @Override
  public Integer call() throws IOException {
    BattleFile file = null;
    List<String> names = new ArrayList<>();
    for (String argument : arguments) {
      if (!BattleFile.isNamed(argument)) {
        names.add(argument);
      } else if (file == null) {
        file = BattleFile.read(Path.of(argument));
        names.addAll(file.robots());
      } else {
        throw new BadInputException("give one .battle file, and not " + argument + " too");
      }
    }
    if (names.size() < 2) {
      throw new BadInputException("give at least 2 of ROBOT, or a .battle file that has them");
    }
    BattleSetup plain = setup(HomeSettings.none());
    if (trace != null && names.size() != 2) {
      throw new BadInputException("--trace records a duel: name two robots, the shooter first");
    }
    if (record != null && !record.toString().endsWith(".br")) {
      throw new BadInputException("--record writes a .br file, which " + record + " is not");
    }
    if (record != null && record.equals(trace)) {
      throw new BadInputException("--trace and --record name the same file");
    }
    if (maxSkipped != null && maxSkipped < 0) {
      throw new BadInputException("--max-skipped must be 0 or more, not " + maxSkipped);
    }
    Installation installation = engineOptions.installation();
    BattleSetup setup = file == null ? setup(installation.settings()) : setup(file.setup());
    if (file != null) {
      installation = installation.withRules(file.rules());
    }
    HouseRules rules = installation.settings().houseRules();
    if (file == null && !(setup.equals(plain) && rules.equals(HouseRules.STANDARD))) {
      output.note(
          "With the settings of --robocode-home: %d rounds on %d x %d, cooling rate %s, inactivity time %d%s"
              .formatted(
                  setup.rounds(),
                  setup.width(),
                  setup.height(),
                  setup.coolingRate(),
                  rules.inactivityTurns(),
                  rules.hideEnemyNames() ? ", enemy names hidden" : ""));
    }
    List<RoundResult> roundResults = new ArrayList<>();
    BattleResult result = fight(installation, names, setup, roundResults::add);
    BattleReport report = BattleReport.of(result, roundResults, seed);
    output.print(report, () -> (byRound ? report.roundsText() : "") + report.text());
    if (console) {
      for (RobotResult robot : result.robots()) {
        robot.console().forEach(line -> output.note(robot.name() + ": " + line));
      }
    }

    List<String> failures = result.robots().stream().<String>mapMulti(this::check).toList();
    failures.forEach(failure -> output.note("reprise: " + failure));
    return failures.isEmpty() ? ExitCode.OK : ExitCode.CHECK_FAILED;
  }

  /** An option beats a setting. */
  private BattleSetup setup(HomeSettings settings) {
    return new BattleSetup(
        rounds == null ? settings.rounds(DEFAULT_ROUNDS) : rounds,
        width == null ? settings.fieldWidth() : width,
        height == null ? settings.fieldHeight() : height,
        coolingRate == null ? settings.coolingRate() : coolingRate);
  }

  /** An option beats the file. */
  private BattleSetup setup(BattleSetup file) {
    return new BattleSetup(
        rounds == null ? file.rounds() : rounds,
        width == null ? file.width() : width,
        height == null ? file.height() : height,
        coolingRate == null ? file.coolingRate() : coolingRate);
  }

  private BattleResult fight(
      Installation installation,
      List<String> names,
      BattleSetup setup,
      Consumer<RoundResult> onRoundEnded)
      throws IOException {
    Map<String, Robot> found = engineOptions.catalog(installation).findAll(names);
    List<Robot> robots = names.stream().map(found::get).toList();
    try (Engine engine = new Engine(installation, robots, output::note);
        Progress progress = new Progress("Rounds", setup.rounds())) {
      return engine.fightBesideIdleRobot(
          robots,
          setup,
          new Engine.Extras(trace, record, data, seed),
          onRoundEnded.andThen(round -> progress.step()));
    }
  }

  private void check(RobotResult robot, Consumer<String> failures) {
    if (robot.exceptions().count() > 0) {
      failures.accept(robot.name() + " had exceptions: " + robot.exceptions().count());
    }
    if (maxSkipped != null && robot.timeouts().count() > 0) {
      failures.accept(robot.name() + " was stopped for not answering");
    } else if (maxSkipped != null && robot.skipped().count() > maxSkipped) {
      failures.accept(
          robot.name()
              + " skipped "
              + robot.skipped().count()
              + " turns, and --max-skipped is "
              + maxSkipped);
    }
  }
}
