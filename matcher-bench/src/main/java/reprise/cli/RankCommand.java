package reprise.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import reprise.bench.BadInputException;
import reprise.bench.arena.battle.Installation;
import reprise.bench.arena.battle.Robot;
import reprise.bench.arena.challenge.ChallengeFile;
import reprise.bench.arena.challenge.SavedBattles;
import reprise.bench.arena.challenge.Shard;
import reprise.bench.arena.challenge.ShardReport;
import reprise.bench.arena.rank.OpponentJars;
import reprise.bench.arena.rank.RankReport;
import reprise.bench.arena.rank.RankRun;
import reprise.bench.arena.rank.Ranking;
import reprise.bench.arena.rank.RankingFile;
import reprise.bench.arena.rank.Replay;
import reprise.cli.options.ChallengeOptions;
import reprise.cli.options.EngineOptions;
import reprise.cli.options.OutputOptions;
import reprise.cli.options.RecordOptions;
import reprise.cli.options.ShardOption;

/** {@code reprise rank}: where a robot would stand in RoboRumble. */
@Command(
    name = "rank",
    description = "Estimate a robot's RoboRumble APS and place, from a sample of the rumble.")
final class RankCommand implements Callable<Integer> {
  private static final int MAX_BATTLES = 10_000;
  private static final int MAX_SECONDS = 86_400;

  @Parameters(
      paramLabel = "ROBOT",
      description = "A class, a class and version, a jar or a .class file.")
  String name;

  @Option(
      names = "--battles",
      paramLabel = "N",
      description = "How many opponents to fight, once each. Default: ${DEFAULT-VALUE}.")
  int battles = 60;

  @Option(
      names = "--ranking",
      paramLabel = "FILE",
      description = "A newer ranking: LiteRumble's page or JSON, or CSV with name and aps.")
  @Nullable Path rankingFile;

  @Option(
      names = "--exclude",
      paramLabel = "FILE.rrc",
      description = "Fight no robot of this challenge, such as your test bed. May be repeated.")
  List<Path> excludedFiles = new ArrayList<>();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Chooses the sample, and seeds its battles. Default: ${DEFAULT-VALUE}.")
  long seed = 1;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "Replace an opponent whose battle takes longer. Default: ${DEFAULT-VALUE}.")
  int timeLimit = 600;

  @Mixin ShardOption part;
  @Mixin RecordOptions recording;
  @Mixin ChallengeOptions options;
  @Mixin OutputOptions output;

  @Override
  public Integer call() throws IOException {
    BadInputException.requireBetween("--battles", battles, RankRun.MIN_BATTLES, MAX_BATTLES);
    BadInputException.requireBetween("--time-limit", timeLimit, 1, MAX_SECONDS);
    Ranking ranking = rankingFile == null ? RankingFile.shipped() : RankingFile.read(rankingFile);
    List<String> excluded = new ArrayList<>();
    for (Path file : excludedFiles) {
      excluded.addAll(ChallengeFile.read(file, output::note).opponents());
    }
    SavedBattles saved = options.saved().keeping(recording.recordings());
    EngineOptions engine = options.engineOptions;
    Installation installation = engine.installation();
    Robot robot =
        Objects.requireNonNull(engine.catalog(installation).findAll(List.of(name)).get(name));
    OpponentJars jars = new OpponentJars(engine.places(installation));
    RankRun run =
        new RankRun(
            robot,
            new RankRun.Sample(ranking, jars, excluded, battles, seed),
            new RankRun.Arena(
                installation, RankRun.RUMBLE, saved, options.jobs(), timeLimit, output::note));
    if (part.shard != null) {
      ShardReport done = part.shard.report(run.fight(part.shard), saved);
      output.print(done, done::text);
      return ExitCode.OK;
    }
    run.fight(new Shard(1, 1));
    RankReport report =
        RankReport.of(run, new Replay(name, engine.arguments(), engine.hasOwnRobocode(), saved));
    output.print(report, report::text);
    if (report.faults().exceptions() > 0) {
      output.note("reprise: the robot had exceptions; reprise battle shows them");
      return ExitCode.CHECK_FAILED;
    }
    return ExitCode.OK;
  }
}
