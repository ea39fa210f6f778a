package reprise.cli;

import java.util.IdentityHashMap;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/**
 * Lets options stand between a command's arguments. Picocli wants a parameter's least number of
 * values in one unbroken run, so that number is taken from it, and checked after parsing.
 */
final class SpreadArguments {
  private final IdentityHashMap<PositionalParamSpec, Integer> least = new IdentityHashMap<>();

  /** Changes the parameters of a command and of all those below it. */
  SpreadArguments(CommandLine command) {
    loosen(command);
  }

  /** Refuses too few arguments, unless the user only asks for help or the version. */
  void requireEnough(ParseResult parsed) {
    List<CommandLine> commands = parsed.asCommandLineList();
    if (commands.stream().anyMatch(c -> c.isUsageHelpRequested() || c.isVersionHelpRequested())) {
      return;
    }
    CommandLine command = commands.get(commands.size() - 1);
    for (PositionalParamSpec parameter : command.getCommandSpec().positionalParameters()) {
      int needed = least.getOrDefault(parameter, 0);
      if (parameter.stringValues().size() < needed) {
        throw new ParameterException(
            command, "give at least " + needed + " of " + parameter.paramLabel());
      }
    }
  }

  private void loosen(CommandLine command) {
    CommandSpec spec = command.getCommandSpec();
    for (PositionalParamSpec parameter : List.copyOf(spec.positionalParameters())) {
      if (parameter.arity().min() > 1) {
        PositionalParamSpec loose = parameter.toBuilder().arity(parameter.arity().min(1)).build();
        spec.remove(parameter).addPositional(loose);
        least.put(loose, parameter.arity().min());
      }
    }
    command.getSubcommands().values().forEach(this::loosen);
  }
}
