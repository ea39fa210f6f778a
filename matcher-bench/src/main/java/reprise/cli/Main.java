package reprise.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import reprise.bench.BadInputException;
import reprise.bench.output.TerminalText;

/** The {@code reprise} command: its subcommands, and how a failure becomes a line and a status. */
@Command(
    name = "reprise",
    description = "Starts, measures, tunes and packages Robocode robots.",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    versionProvider = Main.Version.class,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      ExitCode.OK + ":done",
      ExitCode.CHECK_FAILED + ":done, and a robot failed a check",
      ExitCode.BAD_INPUT + ":an argument or an input file was refused",
      ExitCode.FAILED + ":the work could not be finished"
    })
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    int status = commandLine().execute(args);
    if (System.out.checkError()) {
      System.err.println("reprise: cannot write the result to standard output");
      status = ExitCode.FAILED;
    }
    System.exit(status);
  }

  /** Returns the whole command, ready to execute; tests give it their own streams. */
  static CommandLine commandLine() {
    CommandLine reprise = new CommandLine(new Main());
    // Subcommands come first: the settings below reach only those already added.
    reprise.addSubcommand(new NewCommand());
    reprise.addSubcommand(new PackageCommand());
    reprise.addSubcommand(new BenchCommand());
    reprise.addSubcommand(new EvaluateCommand());
    reprise.addSubcommand(new InspectCommand());
    reprise.addSubcommand(new BattleCommand());
    reprise.addSubcommand(new ChallengeCommand());
    reprise.addSubcommand(new CompareCommand());
    reprise.addSubcommand(new TuneCommand());
    reprise.addSubcommand(new RankCommand());
    reprise.addSubcommand(new ReportCommand());
    reprise.addSubcommand(new FitCommand());
    SpreadArguments spread = new SpreadArguments(reprise);
    return reprise
        .setExecutionStrategy(parsed -> execute(parsed, spread))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((fault, args) -> refuseUsage(fault))
        .setExecutionExceptionHandler((fault, command, parsed) -> report(fault, command.getErr()));
  }

  /** Picocli hands on exceptions only, and an error would end the JVM with status 1. */
  private static int execute(ParseResult parsed, SpreadArguments spread) {
    spread.requireEnough(parsed);
    try {
      return new RunLast().execute(parsed);
    } catch (Error fault) {
      return report(fault, parsed.commandSpec().commandLine().getErr());
    }
  }

  private static int refuseUsage(ParameterException fault) {
    CommandLine command = fault.getCommandLine();
    String help = command.getCommandSpec().qualifiedName() + " --help";
    fail(command.getErr(), fault.getMessage() + " (see " + help + ")", ExitCode.BAD_INPUT);
    UnmatchedArgumentException.printSuggestions(fault, command.getErr());
    return ExitCode.BAD_INPUT;
  }

  private static int report(Throwable fault, PrintWriter err) {
    // Another thread's fault, or a gun's, comes wrapped.
    if (Stream.iterate(fault, Objects::nonNull, Throwable::getCause)
        .anyMatch(OutOfMemoryError.class::isInstance)) {
      String advice =
          "out of memory, with a heap of %d MB; give it more, as with JAVA_OPTS=-Xmx%dm";
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      return fail(err, advice.formatted(megabytes, 2 * megabytes), ExitCode.FAILED);
    }
    if (fault instanceof UncheckedIOException unchecked) {
      return report(Objects.requireNonNull(unchecked.getCause()), err);
    }
    String message = Objects.requireNonNullElse(fault.getMessage(), fault.toString());
    if (fault instanceof BadInputException) {
      return fail(err, message, ExitCode.BAD_INPUT);
    }
    if (fault instanceof NoSuchFileException) {
      return fail(err, message + ": no such file", ExitCode.BAD_INPUT);
    }
    if (fault instanceof AccessDeniedException) {
      return fail(err, message + ": permission denied", ExitCode.BAD_INPUT);
    }
    if (fault instanceof IOException) {
      return fail(err, message, ExitCode.FAILED);
    }
    // Anything else is a bug in Reprise, and its report needs the trace.
    fault.printStackTrace(err);
    return ExitCode.FAILED;
  }

  private static int fail(PrintWriter err, String message, int status) {
    err.println("reprise: " + TerminalText.printable(message));
    return status;
  }

  /** The version in the jar's manifest. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"reprise " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}
