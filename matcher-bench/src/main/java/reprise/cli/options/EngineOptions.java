package reprise.cli.options;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import reprise.bench.BadInputException;
import reprise.bench.arena.battle.Installation;
import reprise.bench.arena.battle.RobotCatalog;

/** The options of every command that fights battles: which engine, its limit, whose robots. */
public final class EngineOptions {
  private static final double MIN_LIMIT_MILLIS = 0.1;
  private static final double MAX_LIMIT_MILLIS = 10_000;

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--robots",
      paramLabel = "DIR",
      description =
          "A directory of robots' jars or classes, or a jar. May be repeated; the first wins.")
  List<Path> robotDirectories = new ArrayList<>();

  @Option(
      names = "--cpu-constant",
      paramLabel = "MS",
      description = "A turn's time limit in milliseconds. Default: the engine's own calibration.")
  @Nullable Double turnLimitMillis;

  @Option(
      names = "--robocode-home",
      paramLabel = "DIR",
      description = "Use the Robocode installed here, with its robots and its settings.")
  @Nullable Path robocodeHome;

  @Option(
      names = "--no-sandbox",
      description =
          "Accept a --robocode-home that has no sandbox on this JDK. Every robot can then read,"
              + " change or delete any of your files.")
  boolean sandboxWaived;

  public Installation installation() throws IOException {
    if (turnLimitMillis != null
        && !(turnLimitMillis >= MIN_LIMIT_MILLIS && turnLimitMillis <= MAX_LIMIT_MILLIS)) {
      throw new BadInputException(
          "--cpu-constant is in milliseconds, from 0.1 to 10000, not " + turnLimitMillis);
    }
    Installation installation =
        robocodeHome == null
            ? Installation.bundled()
            : Installation.at(robocodeHome, sandboxWaived);
    return turnLimitMillis == null
        ? installation
        : installation.withTurnLimit(Math.round(turnLimitMillis * 1e6));
  }

  public RobotCatalog catalog(Installation installation) throws IOException {
    return new RobotCatalog(places(installation), line -> OutputOptions.note(command, line));
  }

  /** Returns the directories and jars in which robots are looked for, in order. */
  public List<Path> places(Installation installation) {
    List<Path> places = new ArrayList<>(robotDirectories);
    places.addAll(installation.robotDirectories());
    return places;
  }

  public boolean hasOwnRobocode() {
    return robocodeHome != null;
  }

  /** Returns these options as another command takes them. */
  public List<String> arguments() {
    List<String> arguments = new ArrayList<>();
    robotDirectories.forEach(directory -> arguments.add("--robots=" + directory));
    if (turnLimitMillis != null) {
      arguments.add("--cpu-constant=" + turnLimitMillis);
    }
    if (robocodeHome != null) {
      arguments.add("--robocode-home=" + robocodeHome);
    }
    if (sandboxWaived) {
      arguments.add("--no-sandbox");
    }
    return arguments;
  }
}
