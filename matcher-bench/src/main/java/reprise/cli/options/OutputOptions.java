package reprise.cli.options;

import java.io.PrintWriter;
import java.util.function.Supplier;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import reprise.bench.output.Json;
import reprise.bench.output.TerminalText;

/** The {@code --json} option, mixed into each command, and the printing that it chooses. */
public final class OutputOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(names = "--json", description = "Print the result as JSON instead of a table.")
  public boolean json;

  /** Prints the result on standard output: the data as JSON, or else the text. */
  public void print(Object data, Supplier<String> text) {
    PrintWriter out = command.commandLine().getOut();
    out.println(json ? Json.format(data) : text.get().stripTrailing());
    out.flush();
  }

  /** Prints one line on standard error, where it stays out of the JSON. */
  public void note(String line) {
    note(command, line);
  }

  static void note(CommandSpec command, String line) {
    PrintWriter err = command.commandLine().getErr();
    err.println(TerminalText.printable(line));
    err.flush();
  }
}
