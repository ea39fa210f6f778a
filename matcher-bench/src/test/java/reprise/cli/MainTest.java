package reprise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          battle a.A                                  | ROBOT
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

  private int execute(String... arguments) {
    return Main.commandLine()
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(arguments);
  }
}
