package reprise.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import reprise.bench.arena.battle.Installation;
import reprise.bench.arena.battle.Robot;
import reprise.bench.project.pack.CheckRound;
import reprise.bench.project.pack.PackageReport;
import reprise.bench.project.pack.Packaging;
import reprise.cli.options.EngineOptions;
import reprise.cli.options.OutputOptions;

/** {@code reprise package}: what an author hands in, checked. */
@Command(
    name = "package",
    description = "Make a jar for RoboRumble or a folder of sources, or check a finished jar.")
final class PackageCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "PATH",
      description =
          "A project, a folder of sources or classes, a .team file, or a jar to check."
              + " Default: the present folder.")
  Path path = Path.of(".");

  @Option(
      names = "--robot",
      paramLabel = "CLASS",
      description = "The robot or team, if PATH has several.")
  @Nullable String robot;

  @Option(
      names = "--robot-version",
      paramLabel = "VERSION",
      description = "Default: the one in its .properties, .team or .json file.")
  @Nullable String version;

  @Option(
      names = "--source",
      description = "Make a folder of sources instead of a jar. A Tank Royale bot always gets one.")
  boolean source;

  @Option(names = "--output", paramLabel = "DIR", description = "Where it goes. Default: dist.")
  Path folder = Path.of("dist");

  @Option(names = "--replace", description = "Replace an earlier jar of this name and version.")
  boolean replace;

  @Option(
      names = "--against",
      paramLabel = "ROBOT",
      description = "The opponent in the round that checks it. Default: sample.Walls.")
  String opponent = "sample.Walls";

  @Option(names = "--no-battle", description = "Leave out that round.")
  boolean noBattle;

  @Mixin EngineOptions engineOptions;
  @Mixin OutputOptions output;

  @Override
  public Integer call() throws IOException {
    PackageReport report =
        new Packaging(path, robot, version, source, folder, replace, this::fight, output::note)
            .run();
    output.print(report, report::text);
    return report.passed() ? ExitCode.OK : ExitCode.CHECK_FAILED;
  }

  private @Nullable CheckRound fight(Path jar, String className) throws IOException {
    if (noBattle) {
      return null;
    }
    Installation installation = engineOptions.installation();
    Robot other =
        engineOptions.catalog(installation).findAll(List.of(opponent)).values().iterator().next();
    return CheckRound.fight(installation, jar, className, other, output::note);
  }
}
