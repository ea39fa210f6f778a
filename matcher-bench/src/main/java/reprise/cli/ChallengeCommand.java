package reprise.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import reprise.bench.BadInputException;
import reprise.bench.arena.challenge.Challenge;
import reprise.bench.arena.challenge.ChallengeFile;
import reprise.bench.arena.challenge.ChallengeReport;
import reprise.bench.arena.challenge.ChallengeRun;
import reprise.bench.arena.challenge.ShardReport;
import reprise.cli.options.ChallengeOptions;
import reprise.cli.options.OutputOptions;
import reprise.cli.options.RecordOptions;
import reprise.cli.options.SeasonOptions;
import reprise.cli.options.ShardOption;

/** {@code reprise challenge}: a robot's score in one of the community's challenges. */
@Command(
    name = "challenge",
    description = "Run a RoboRunner challenge file, and give the score with its standard error.")
final class ChallengeCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "FILE.rrc", description = "The challenge.")
  Path file;

  @Parameters(
      index = "1",
      paramLabel = "ROBOT",
      description = "The challenger: a class, a class and version, a jar or a .class file.")
  String challenger;

  @Option(
      names = "--seasons",
      paramLabel = "N",
      description = "How many times to fight each battle. Default: ${DEFAULT-VALUE}.")
  int seasons = 5;

  @Mixin SeasonOptions seasonOptions;
  @Mixin ShardOption part;
  @Mixin RecordOptions recording;
  @Mixin ChallengeOptions options;
  @Mixin OutputOptions output;

  @Override
  public Integer call() throws IOException {
    BadInputException.requireBetween("--seasons", seasons, 1, ChallengeRun.MAX_SEASONS);
    Challenge challenge = seasonOptions.adjust(ChallengeFile.read(file, output::note));
    List<String> names = List.of(challenger);
    ChallengeRun run =
        options
            .prepare(challenge, names, output::note)
            .withSeed(seasonOptions.seed)
            .keeping(recording.recordings());
    if (part.shard != null) {
      ShardReport done = run.fightShard(names, seasons, part.shard);
      output.print(done, done::text);
      return ExitCode.OK;
    }
    ChallengeRun.Fought fought = run.fight(names, seasons, soFar -> false);
    ChallengeReport report =
        ChallengeReport.of(challenge, fought.challengers().get(0), fought.spoiledBattles());
    output.print(report, report::text);
    if (report.challengerFaults().exceptions() > 0) {
      output.note("reprise: the challenger had exceptions; reprise battle shows them");
      return ExitCode.CHECK_FAILED;
    }
    return ExitCode.OK;
  }
}
