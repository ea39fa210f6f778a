package reprise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.bench.recordings.format.Samples;

class InspectCommandTest {
  private static final Path DUEL = Samples.RECORDS.resolve("duel.br");

  @TempDir Path folder;

  @Test
  void showsTheShotsThatEvaluateScoresOrThoseOfSomeRounds() throws IOException {
    int scored =
        Outcome.of("evaluate", DUEL, "--target=2", "--gun=default", "--any-power", "--json")
            .json()
            .at("/0/shots")
            .asInt();

    assertThat(shots("1-9")).isEqualTo(scored).isEqualTo(shots("1-1") + shots("2-2"));
  }

  @Test
  void aRefusalLeavesAnOlderPageAndNoDraft() throws IOException {
    Path page = Files.writeString(folder.resolve("page.html"), "older");

    assertThat(Outcome.of("inspect", DUEL, "--gun=my.Gun", "--output", page).err())
        .contains("my.Gun is neither a class on --classpath nor a built-in gun");
    assertThat(Outcome.of("inspect", DUEL, "--target=3", "--output", page).err())
        .contains("--target", "1 = sample.Walls", "2 = sample.Crazy");
    assertThat(Outcome.of("inspect", DUEL, "--target=2", "--rounds=7-7", "--output", page).err())
        .contains("no shot to show");
    assertThat(page).hasContent("older");
    assertThat(folder.toFile().list()).containsExactly("page.html");
  }

  @Test
  void neverOverwritesTheRecording() throws IOException {
    Path copy = Files.copy(DUEL, folder.resolve("duel.br"));

    assertThat(Outcome.of("inspect", copy, "--target=2", "--output", copy).status())
        .isEqualTo(ExitCode.BAD_INPUT);
    assertThat(copy).hasSameBinaryContentAs(DUEL);
  }

  @Test
  void takesAFolderThatHoldsOneRecording() throws IOException {
    Path copy = Files.copy(DUEL, folder.resolve("duel.br"));
    Path page = folder.resolve("page.html");

    assertThat(Outcome.of("inspect", folder, "--output", page).status()).isZero();
    assertThat(Outcome.of("inspect", folder, "--output", copy).err()).contains("would overwrite");
    Files.copy(DUEL, folder.resolve("again.br"));
    assertThat(Outcome.of("inspect", folder, "--output", page).err())
        .contains("holds 2 recordings: name one");
  }

  @Test
  void refusesMoreShotsThanAPageHolds() throws IOException {
    var csv =
        new StringBuilder(
            "round,tick,x,y,heading,velocity,energy,shooter_x,shooter_y,shooter_gun_heat\n");
    for (int row = 0; row < 41_000; row++) {
      csv.append(row / 1000 + "," + (1 + row % 1000) + ",50,50,0,0,100,400,300," + row % 2 + "\n");
    }
    Path file = Files.writeString(folder.resolve("long.csv"), csv);

    assertThat(Outcome.of("inspect", file, "--output", folder.resolve("page.html")).err())
        .contains("at most 20000 shots", "--rounds 1-40");
  }

  @Test
  void aDuelNeedsNoChoiceOfRobots() throws IOException {
    Outcome outcome = Outcome.of("inspect", DUEL, "--output", folder.resolve("a.html"), "--json");

    assertThat(outcome.json().get("shots").asInt()).isEqualTo(shots("1-2"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "linear", "reprise.cli.EitherGun"})
  void theOfflineBulletsOfEachSideHitAsEvaluateSays(String gun) throws IOException {
    Path page = folder.resolve("page.html");
    Outcome.of("inspect", DUEL, "--gun", gun, "--output", page);

    JsonNode battle = battleOn(page);
    assertThat(battle.get("gun").asText()).isEqualTo(gun);
    for (int side = 0; side < 2; side++) {
      JsonNode scores =
          Outcome.of(
                  "evaluate",
                  DUEL,
                  "--shooter=" + (side + 1),
                  "--gun=head-on," + gun,
                  "--any-power",
                  "--json")
              .json();
      List<JsonNode> offline = battle.get("sides").get(side).findValues("offline");
      assertThat(offline)
          .filteredOn(pass -> pass.path("outcome").asText().equals("HIT"))
          .isNotEmpty()
          .hasSize(scores.at("/1/hits").asInt());
    }
  }

  private static JsonNode battleOn(Path page) throws IOException {
    String packed = Files.readString(page).split("application/gzip\">", 2)[1].split("<", 2)[0];
    return new ObjectMapper()
        .readTree(
            new GZIPInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(packed))));
  }

  private int shots(String rounds) throws IOException {
    Path page = folder.resolve("page.html");
    return Outcome.of("inspect", DUEL, "--target=2", "--rounds", rounds, "--output", page, "--json")
        .json()
        .get("shots")
        .asInt();
  }
}
