package reprise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.bench.recordings.format.Samples;

class EvaluateCommandTest {
  private static final Path ROYALE = Samples.RECORDS.resolve("walls.battle.gz");

  @Test
  void everyBuiltInGunIsJudgedOnTheSameShots() throws IOException {
    JsonNode rows = Outcome.of("evaluate", Samples.SPIN_BOT, "--json").json();

    assertThat(rows.get(0).fieldNames())
        .toIterable()
        .containsExactly("file", "gun", "shots", "hits");
    assertThat(rows.findValuesAsText("gun"))
        .containsExactly("default", "classic", "head-on", "linear", "circular");
    assertThat(rows.findValuesAsText("shots")).containsOnly(rows.get(0).get("shots").asText());
    assertThat(hits(rows, 4)).as("circular against a circler").isGreaterThan(2 * hits(rows, 3));
  }

  @Test
  void aTraceOfTheFirstReleaseGivesTheHitsThatItGaveThen() throws IOException {
    Path trace = Samples.RELEASED.resolve("trace.csv.gz");
    JsonNode then = new ObjectMapper().readTree(Samples.RELEASED.resolve("evaluate.json").toFile());

    JsonNode now =
        Outcome.of("evaluate", trace, "--gun=head-on", "--gun=linear", "--gun=circular", "--json")
            .json();

    for (String field : List.of("gun", "shots", "hits")) {
      assertThat(now.findValues(field)).hasSize(3).isEqualTo(then.findValues(field));
    }
  }

  @Test
  void saysWhenAFileStatesAnotherFieldThanTheOption() {
    Outcome other = Outcome.of("evaluate", ROYALE, "--target=1", "--gun=linear", "--field=900x900");
    Outcome same = Outcome.of("evaluate", ROYALE, "--target=1", "--gun=linear", "--field=800x600");

    assertThat(other.err()).contains("states a field of 800x600", "--field 900x900");
    assertThat(same.status()).isZero();
    assertThat(same.err()).doesNotContain("--field");
  }

  @Test
  void aMeleeIsReplayedFromEachRobotsPlaceOrFromTheShootersAlone() throws IOException {
    JsonNode all = Outcome.of("evaluate", ROYALE, "--melee", "--json").json();
    JsonNode one = Outcome.of("evaluate", ROYALE, "--melee", "--shooter=2", "--json").json();

    assertThat(all.findValuesAsText("gun"))
        .containsExactly("gun-for-each", "melee-at-nearest", "melee");
    assertThat(all.get(0).fieldNames())
        .toIterable()
        .containsExactly("file", "gun", "shots", "hits", "duelShots", "duelHits");
    assertThat(hits(one, 2)).isPositive().isLessThan(hits(all, 2));
    assertThat(all.get(2).get("duelHits")).isEqualTo(all.get(2).get("hits"));
  }

  @Test
  void aMeleeRefusesWhatItCannotUse() {
    assertThat(Outcome.of("evaluate", Samples.WALLS, "--melee").err())
        .contains("needs a battle record");
    assertThat(Outcome.of("evaluate", ROYALE, "--melee", "--target=1").err()).contains("--target");
    assertThat(Outcome.of("evaluate", ROYALE, "--melee", "--gun=linear").err())
        .contains("its own guns");
  }

  @Test
  void aSweepRunsEveryCombination() throws IOException {
    JsonNode rows =
        Outcome.of(
                "evaluate",
                Samples.WALLS,
                "--json",
                "--gun=classic",
                "--window=1,32",
                "--matcher=naive,rolling")
            .json();

    assertThat(rows.findValuesAsText("gun"))
        .containsExactly(
            "classic window=1 matcher=naive",
            "classic window=1 matcher=rolling",
            "classic window=32 matcher=naive",
            "classic window=32 matcher=rolling");
    assertThat(hits(rows, 0)).isEqualTo(hits(rows, 1)).isNotEqualTo(hits(rows, 2));
  }

  @Test
  void aFolderGetsAMeanAndACalibrationTable() {
    Outcome outcome = Outcome.of("evaluate", Samples.FOLDER, "--gun=default", "--calibration");

    assertThat(outcome.out()).contains("sample.Walls", "mean of 3 files", "mean confidence %");
    assertThat(outcome.out()).containsPattern("default +10 to 20 +\\d+");
  }

  @Test
  void theGunInTheManualRunsAloneAndAmongTheVirtualGuns(@TempDir Path folder) throws IOException {
    String manual = Files.readString(Path.of("../docs/evaluate.md"));
    String source = manual.split("```java", -1)[1].split("```", -1)[0];
    Path file = Files.writeString(folder.resolve("StraightGun.java"), source);
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, file.toString()))
        .isZero();

    JsonNode rows =
        Outcome.of(
                "evaluate",
                Samples.WALLS,
                "--json",
                "--gun=head-on,StraightGun",
                "--virtual-gun=StraightGun",
                "--classpath",
                folder)
            .json();

    assertThat(rows.findValuesAsText("gun"))
        .containsExactly("head-on", "StraightGun", "default+StraightGun");
    assertThat(hits(rows, 1)).isEqualTo(hits(rows, 0)).isPositive();
    assertThat(
            Outcome.of(
                    "evaluate",
                    ROYALE,
                    "--target=Walls",
                    "--gun=StraightGun",
                    "--classpath",
                    folder)
                .err())
        .contains("StraightGun needs a constructor that takes a Platform");
  }

  @Test
  void aGunThatTakesAPlatformIsToldEachFilesOwn() throws IOException {
    String guns = "--gun=linear," + EitherGun.class.getName();
    JsonNode rows =
        Outcome.of("evaluate", ROYALE, Samples.WALLS, "--target=Walls", guns, "--json").json();

    assertThat(hits(rows, 1)).isEqualTo(hits(rows, 0)).isPositive();
    assertThat(hits(rows, 3)).isEqualTo(hits(rows, 2)).isPositive();
  }

  @Test
  void saysHowManyShotsItLeftOut() throws IOException {
    Path file = Samples.CIGARET;
    Outcome all = Outcome.of("evaluate", file, "--gun=linear", "--json", "--any-power");
    Outcome full = Outcome.of("evaluate", file, "--gun=linear", "--json");

    int weak = all.json().at("/0/shots").asInt() - full.json().at("/0/shots").asInt();
    assertThat(full.err()).contains("Left out " + weak + " shots");
    assertThat(all.err()).doesNotContain("Left out");
  }

  @ParameterizedTest
  @CsvSource({
    "missing.csv, missing.csv: no such file",
    "--gun=nothing, neither a class on --classpath nor a built-in gun",
    "--gun=java.lang.String, does not implement",
    "--classpath=missing.jar, missing.jar: no such jar",
    "--window=0, window must be",
    "--weights=1, not a pair",
    "--gun=linear --window=8, settings apply to the guns default and classic",
    "--field=400x400, line 2: position",
    "--json --calibration, cannot go with --json"
  })
  void badInputGetsOneLine(String arguments, String message) {
    Outcome outcome =
        Outcome.of(
            Stream.concat(Stream.of("evaluate", Samples.WALLS), Stream.of(arguments.split(" ")))
                .toArray());

    assertThat(outcome.status()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(outcome.err()).contains(message).hasLineCount(1);
    assertThat(outcome.out()).isEmpty();
  }

  private static int hits(JsonNode rows, int row) {
    return rows.get(row).get("hits").asInt();
  }
}
