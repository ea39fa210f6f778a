package reprise.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import reprise.bench.BadInputException;
import reprise.bench.battle.Engine;
import reprise.bench.battle.Installation;
import reprise.bench.battle.Robot;
import reprise.bench.challenge.Challenge;
import reprise.bench.challenge.ChallengeFile;
import reprise.bench.challenge.ChallengeReport;
import reprise.bench.challenge.ChallengeRun;
import reprise.bench.challenge.SavedBattles;
import reprise.cli.options.EngineOptions;
import reprise.cli.options.OutputOptions;

/** {@code reprise challenge}: a robot's score in one of the community's challenges. */
@Command(
    name = "challenge",
    description = "Run a RoboRunner challenge file, and give the score with its standard error.")
final class ChallengeCommand implements Callable<Integer> {
  private static final int MAX_SEASONS = 1000;

  @Parameters(index = "0", paramLabel = "FILE.rrc", description = "The challenge.")
  Path file;

  @Parameters(
      index = "1",
      paramLabel = "ROBOT",
      description = "The challenger: a class, a class and version, or a jar.")
  String challenger;

  @Option(
      names = "--seasons",
      paramLabel = "N",
      description = "How many times to fight each battle. Default: ${DEFAULT-VALUE}.")
  int seasons = 5;

  @Option(
      names = "--scores",
      paramLabel = "DIR",
      description = "Where finished battles are kept, to resume from. Default: ${DEFAULT-VALUE}.")
  Path scores = Path.of(System.getProperty("user.home"), ".reprise", "scores");

  @Mixin EngineOptions engineOptions;
  @Mixin OutputOptions output;

  @Override
  public Integer call() throws IOException {
    BadInputException.requireBetween("--seasons", seasons, 1, MAX_SEASONS);
    ChallengeReport report = run(ChallengeFile.read(file, output::note));
    output.print(report, report::text);
    if (report.challengerFaults().exceptions() > 0) {
      output.note("reprise: the challenger had exceptions; reprise battle shows them");
      return ExitCode.CHECK_FAILED;
    }
    return ExitCode.OK;
  }

  private ChallengeReport run(Challenge challenge) throws IOException {
    Installation installation = engineOptions.installation();
    List<String> names = new ArrayList<>(List.of(challenger));
    names.addAll(challenge.opponents());
    Map<String, Robot> robots = engineOptions.catalog(installation).findAll(names);
    Robot robot = Objects.requireNonNull(robots.get(challenger));
    SavedBattles saved = new SavedBattles(scores);
    try (Engine engine = new Engine(installation, robots.values())) {
      ChallengeRun run = new ChallengeRun(challenge, robot, robots, seasons, engine, saved);
      if (run.battlesFought() > 0) {
        output.note("Battles already saved in " + scores + ": " + run.battlesFought());
      }
      return run.finish();
    }
  }
}
