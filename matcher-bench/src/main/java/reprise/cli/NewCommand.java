package reprise.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import reprise.bench.output.TerminalText;
import reprise.bench.project.NewProject;
import reprise.bench.project.RobotName;
import reprise.cli.options.OutputOptions;

/** {@code reprise new}: a project that builds and fights at once. */
@Command(name = "new", description = "Start a project with a robot on Reprise's tactics.")
final class NewCommand implements Callable<Integer> {
  @Parameters(paramLabel = "ROBOT", description = "Its package and class, such as my.Hunter.")
  String name;

  @Option(
      names = "--output",
      paramLabel = "DIR",
      description = "The project's folder. Default: one named after the class.")
  @Nullable Path folder;

  @Option(names = "--gradle", description = "Build with Gradle instead of Maven.")
  boolean gradle;

  @Option(names = "--tank-royale", description = "Write a bot for Tank Royale.")
  boolean tankRoyale;

  @Mixin OutputOptions output;

  @Override
  public Integer call() throws IOException {
    RobotName robot = new RobotName(name);
    NewProject project =
        NewProject.write(
            robot, folder == null ? Path.of(robot.simple()) : folder, gradle, tankRoyale);
    output.print(
        project,
        () ->
            "Wrote %s into %s:%n  %s%nIn that folder, run \"%s\" and \"reprise package\"."
                .formatted(
                    robot,
                    TerminalText.printable(project.folder()),
                    String.join(System.lineSeparator() + "  ", project.files()),
                    project.build()));
    return ExitCode.OK;
  }
}
