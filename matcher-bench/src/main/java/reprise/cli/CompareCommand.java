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
import reprise.bench.arena.challenge.ChallengeRun;
import reprise.bench.arena.challenge.ShardReport;
import reprise.bench.arena.compare.Comparison;
import reprise.cli.options.ChallengeOptions;
import reprise.cli.options.OutputOptions;
import reprise.cli.options.RecordOptions;
import reprise.cli.options.SeasonOptions;
import reprise.cli.options.ShardOption;

/** {@code reprise compare}: whether a robot's new version beats its old one in a challenge. */
@Command(
    name = "compare",
    description = "Take two robots through a challenge until it is clear which is better.")
final class CompareCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "FILE.rrc", description = "The challenge.")
  Path file;

  @Parameters(
      index = "1",
      paramLabel = "OLD",
      description = "The robot to beat: a class, a class and version, a jar or a .class file.")
  String before;

  @Parameters(
      index = "2",
      paramLabel = "NEW",
      description = "The robot to judge. It may have the old one's name and version.")
  String after;

  @Option(
      names = "--seasons",
      paramLabel = "N",
      description = "Stop undecided after this many. Default: ${DEFAULT-VALUE}.")
  int seasons = 30;

  @Mixin SeasonOptions seasonOptions;
  @Mixin ShardOption part;
  @Mixin RecordOptions recording;
  @Mixin ChallengeOptions options;
  @Mixin OutputOptions output;

  @Override
  public Integer call() throws IOException {
    BadInputException.requireBetween("--seasons", seasons, 1, ChallengeRun.MAX_SEASONS);
    Challenge challenge = seasonOptions.adjust(ChallengeFile.read(file, output::note));
    List<String> names = List.of(before, after);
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
    Comparison comparison =
        Comparison.of(
            challenge, run.fight(names, seasons, soFar -> Comparison.decides(challenge, soFar)));
    output.print(comparison, comparison::text);
    if (comparison.after().faults().exceptions() > 0) {
      output.note("reprise: the new robot had exceptions; reprise battle shows them");
      return ExitCode.CHECK_FAILED;
    }
    return ExitCode.OK;
  }
}
