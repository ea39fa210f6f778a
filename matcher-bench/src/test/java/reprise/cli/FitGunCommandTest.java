package reprise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FitGunCommandTest {
  private static final Path RECORDINGS = Path.of("src/test/resources/recordings");

  @TempDir Path folder;

  @Test
  void theSameRecordingsWriteTheSameSource() throws IOException {
    Path one = folder.resolve("One.java");
    Path other = folder.resolve("Other.java");

    assertThat(Outcome.of("fit", "gun", RECORDINGS, "--passes=1", "--output", one).status())
        .isZero();
    Outcome.of("fit", "gun", RECORDINGS, "--passes=1", "--output", other);

    assertThat(Files.readString(one)).contains("class FittedGuns", "\"GUESS_FACTORS\"");
    assertThat(other).hasSameTextualContentAs(one);
  }

  @Test
  void aCheckScoresEachFitOnTheOtherHalf() throws IOException {
    Path fourth = Files.copy(RECORDINGS.resolve("sample.Walls.csv.gz"), folder.resolve("z.csv.gz"));

    Outcome outcome =
        Outcome.of("fit", "gun", RECORDINGS, fourth, "--passes=1", "--without=shifts", "--json");

    assertThat(outcome.json().findValuesAsText("fit"))
        .containsExactly("whole", "not fitted", "without shifts");
    assertThat(outcome.json().get(0).get("hitPercent").asDouble()).isBetween(50.0, 100.0);
  }

  @Test
  void aCheckOfTooFewRobotsIsRefused() {
    Outcome outcome = Outcome.of("fit", "gun", RECORDINGS, "--check");

    assertThat(outcome.status()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(outcome.err()).contains("4 robots or more, but these are of 3");
  }
}
