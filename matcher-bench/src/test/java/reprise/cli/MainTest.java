package reprise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import reprise.bench.recordings.evaluate.BuiltInGuns;
import reprise.bench.report.Section;
import reprise.bench.speed.peers.ContestantKind;
import reprise.bench.speed.workload.Input;
import reprise.match.MatcherKind;

class MainTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          battle a.A                                  | ROBOT
          battle a.A --rounds=1                       | give at least 2 of ROBOT
          battle a.A --rounds 0 b.B                   | rounds must be from 1 to 1000000, not 0
          battle a.A --json b.B --trace t.csv c.C     | --trace records a duel
          battle a.A b.B --rounds=0                   | rounds must be from 1 to 1000000, not 0
          battle a.A b.B --rounds=many                | is not an int
          battle a.A b.B --width=399                  | width must be from 400 to 5000, not 399
          battle a.A b.B --height=5001                | height must be from 400 to 5000, not 5001
          battle a.A b.B --cpu-constant=4200000       | --cpu-constant is in milliseconds
          battle a.A b.B --cpu-constant=NaN           | --cpu-constant is in milliseconds
          battle a.A b.B --max-skipped=-1             | --max-skipped must be 0 or more
          battle a.A b.B c.C --trace=t.csv            | --trace records a duel
          battle a.A b.B --robocode-home=nowhere      | nowhere is not a Robocode directory
          challenge nowhere.rrc a.A                   | nowhere.rrc: no such file
          challenge nowhere.rrc a.A --seasons=0       | --seasons must be from 1 to 1000
          """)
  void refusesBadInputInOneLine(String arguments, String cause) {
    assertThat(execute(arguments.split(" ", -1))).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(err.toString()).hasLineCount(1).startsWith("reprise: ").contains(cause);
    assertThat(out.toString()).isEmpty();
  }

  @Test
  void asksForACommand() {
    assertThat(execute()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(err.toString()).contains("reprise --help");
  }

  @Test
  void everyCommandHasHelpWithItsExitStatuses() {
    for (String command : Main.commandLine().getSubcommands().keySet()) {
      out.getBuffer().setLength(0);
      assertThat(execute(command, "--help")).isZero();
      assertThat(out.toString()).contains("Usage: reprise " + command, "Exit status");
    }
  }

  @Test
  void helpIsGivenHoweverFewTheRobots() {
    assertThat(execute("battle", "a.A", "--help")).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "battle, a b c",
    "challenge, a b",
    "compare, a b c",
    "evaluate, a b c",
    "inspect, a",
    "fit gun, a b c",
    "fit danger, a b c"
  })
  void anOptionMayStandAnywhereAmongTheArguments(String command, String arguments) {
    List<String> plain = List.of(arguments.split(" ", -1));
    for (int place = 0; place <= plain.size(); place++) {
      List<String> line = new ArrayList<>(plain);
      line.add(place, "--json");
      line.addAll(0, List.of(command.split(" ", -1)));

      List<CommandLine> parsed =
          Main.commandLine().parseArgs(line.toArray(String[]::new)).asCommandLineList();

      assertThat(parsed.get(parsed.size() - 1).getCommandSpec().positionalParameters())
          .flatExtracting(parameter -> parameter.stringValues())
          .isEqualTo(plain);
    }
  }

  /** The readers' messages advise these options. */
  @Test
  void everyCommandThatReadsRecordingsCanChooseTheRobotsAndTheField() {
    for (String command :
        List.of("bench", "evaluate", "inspect", "report", "fit gun", "fit danger")) {
      out.getBuffer().setLength(0);
      execute((command + " --help").split(" ", -1));
      assertThat(out.toString()).contains("--target", "--shooter", "--field");
    }
  }

  @ParameterizedTest
  @MethodSource("choices")
  void helpNamesEveryChoice(String command, String option, Stream<String> choices) {
    CommandLine subcommand = Main.commandLine().getSubcommands().get(command);
    String help = String.join(" ", subcommand.getCommandSpec().findOption(option).description());

    assertThat(help.split("[ ,.:]+", -1)).containsAll(choices.toList());
  }

  static Stream<Arguments> choices() {
    return Stream.of(
        arguments("evaluate", "--matcher", Stream.of(MatcherKind.values()).map(MatcherKind::label)),
        arguments("evaluate", "--gun", BuiltInGuns.names().stream()),
        arguments("inspect", "--gun", BuiltInGuns.names().stream()),
        arguments(
            "bench", "--matcher", Stream.of(ContestantKind.values()).map(ContestantKind::label)),
        arguments("bench", "--input", Stream.of(Input.values()).map(Input::label)),
        arguments("report", "--only", Stream.of(Section.values()).map(Section::label)));
  }

  private int execute(String... arguments) {
    return Main.commandLine()
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(arguments);
  }
}
