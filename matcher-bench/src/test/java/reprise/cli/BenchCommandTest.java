package reprise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.bench.recordings.format.Samples;

class BenchCommandTest {
  @Test
  void leavesOutTheLogsThatARecordingCannotFill() throws IOException {
    Outcome outcome =
        Outcome.of(
            "bench",
            "--trace",
            Samples.CIGARET,
            "--matcher=rolling",
            "--cpu-constant=4",
            "--quick",
            "--json");

    JsonNode rows = outcome.json();
    assertThat(rows.findValuesAsText("frames")).containsExactly("1000");
    assertThat(rows.get(0).fieldNames())
        .toIterable()
        .containsExactly("matcher", "frames", "window", "k", "nanosPerTick", "bytesPerTick");
    assertThat(outcome.err()).contains("Left out the log of 30,000", "log of 1,000,000");
  }

  @Test
  void theWholeTurnTakesNoOtherInput() {
    Outcome outcome = Outcome.of("bench", "--matcher=knn,turn", "--input=noise");

    assertThat(outcome.status()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(outcome.err()).contains("plays bundled battles").hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource({
    "--matcher=quick, no matcher is named quick",
    "--window=129, window must be from 1 to 128",
    "--frames=5, frames must be from 200",
    "--frames=2000000, too few to fill a log",
    "--input=calm, no input is named calm",
    "--trace=missing.csv, missing.csv: no such file",
    "--java-home=missing, is not a JDK",
    "--cpu-constant=0, must be above 0"
  })
  void badInputGetsOneLine(String argument, String message) {
    Outcome outcome = Outcome.of("bench", argument);

    assertThat(outcome.status()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(outcome.err()).contains(message).hasLineCount(1);
  }
}
