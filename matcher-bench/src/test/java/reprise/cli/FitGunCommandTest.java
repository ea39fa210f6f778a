package reprise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FitGunCommandTest {
  private static final Path RECORDINGS = Path.of("src/test/resources/recordings");

  /** The first shot has left by then, and is still in flight. */
  private static final int FIRST_SHOT_ROWS = 36;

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

  @ParameterizedTest
  @ValueSource(strings = {"gun", "danger"})
  void aRecordingIsNeverTheOutput(String fit) throws IOException {
    Path walls = RECORDINGS.resolve("sample.Walls.csv.gz");
    Path copy = Files.copy(walls, folder.resolve("walls.csv.gz"));

    Outcome outcome = Outcome.of("fit", fit, "--output", copy, RECORDINGS);

    assertThat(outcome.status()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(outcome.err()).contains("must be a .java file");
    assertThat(copy).hasSameBinaryContentAs(walls);
  }

  /** Each goes on to read the record, and then finds one short duel too little to fit on. */
  @ParameterizedTest
  @CsvSource({"gun, takes 192 shots", "danger, needs two recordings"})
  void theAdviceToChooseATargetCanBeFollowed(String fit, String tooLittle) {
    Path record = Path.of("src/test/resources/records/duel.br");
    Path source = folder.resolve("Fitted.java");

    assertThat(Outcome.of("fit", fit, record, "--output", source).err()).contains("with --target");
    assertThat(
            Outcome.of(
                    "fit",
                    fit,
                    record,
                    "--output",
                    source,
                    "--target=2",
                    "--field=800x600",
                    "--passes=1")
                .err())
        .contains(tooLittle);
  }

  @Test
  void shotsTooFewToFitOnAreRefused() throws IOException {
    Path source = folder.resolve("Few.java");

    Outcome outcome =
        Outcome.of("fit", "gun", opening("none", 5), opening("few", 300), "--output", source);

    assertThat(outcome.status()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(outcome.err()).contains("none.csv has no shot", "takes 192 shots");
    assertThat(source).doesNotExist();
  }

  @Test
  void aCheckWithNothingToScoreIsRefused() throws IOException {
    Path walls = RECORDINGS.resolve("sample.Walls.csv.gz");
    Files.copy(walls, folder.resolve("a.csv.gz"));
    Files.copy(walls, folder.resolve("c.csv.gz"));
    opening("b", FIRST_SHOT_ROWS);
    opening("d", FIRST_SHOT_ROWS);

    Outcome outcome = Outcome.of("fit", "gun", folder, "--check", "--passes=2");

    assertThat(outcome.status()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(outcome.err()).contains("in which a shot reaches the target, but has 0");
  }

  @Test
  void aCheckOfTooFewRobotsIsRefused() {
    Outcome outcome = Outcome.of("fit", "gun", RECORDINGS, "--check");

    assertThat(outcome.status()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(outcome.err()).contains("4 robots or more, but these are of 3");
  }

  /** The first rows of a duel, as a recording of their own. */
  private Path opening(String name, int rows) throws IOException {
    Path walls = RECORDINGS.resolve("sample.Walls.csv.gz");
    try (var in = new GZIPInputStream(Files.newInputStream(walls))) {
      List<String> lines = new String(in.readAllBytes(), UTF_8).lines().limit(1L + rows).toList();
      return Files.write(folder.resolve(name + ".csv"), lines);
    }
  }
}
