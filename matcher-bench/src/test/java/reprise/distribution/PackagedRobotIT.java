package reprise.distribution;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static reprise.distribution.Distribution.AMPLE_LIMIT;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.cli.ExitCode;
import reprise.distribution.Distribution.Outcome;

/** The jars that users drop into Robocode: what they hold, and that they fight. */
class PackagedRobotIT {
  private static final String VERSION = System.getProperty("reprise.version");
  private static final int JAVA_8_CLASS_VERSION = 52;
  private static final int CLASS_VERSION_OFFSET = 6;

  private static Distribution reprise;
  private static Path jar;

  @BeforeAll
  static void unpack(@TempDir Path scratch) throws IOException {
    reprise = new Distribution(scratch);
    jar = reprise.home().resolve("robots/reprise.Reprise_" + VERSION + ".jar");
  }

  @Test
  void holdsOneRobotWithTheLibraryAndTheSourceAsJava8() throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(jar);
        Stream<Path> entries = Files.walk(zip.getPath("reprise"))) {
      List<String> names = entries.map(Path::toString).toList();
      assertThat(names)
          .contains("reprise/Reprise.class", "reprise/gun/PatternGun.class")
          .noneMatch(name -> name.matches("reprise/(sparring|control|bench|cli).*"))
          .filteredOn(name -> name.endsWith(".properties"))
          .containsExactly("reprise/Reprise.properties");
      assertThat(Files.readAllLines(zip.getPath("reprise/Reprise.properties")))
          .contains("robot.classname=reprise.Reprise", "robot.version=" + VERSION);
      for (String name : names.stream().filter(entry -> entry.endsWith(".class")).toList()) {
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(zip.getPath(name)));
        assertThat((int) bytes.getShort(CLASS_VERSION_OFFSET)).isEqualTo(JAVA_8_CLASS_VERSION);
        assertThat(names).contains(name.replaceAll("(\\$.*)?\\.class", ".java"));
      }
    }
  }

  @Test
  @DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
  void beatsWalls() throws Exception {
    Outcome outcome =
        reprise.run("battle", jar, "sample.Walls", "--rounds=6", "--seed=1", AMPLE_LIMIT, "--json");

    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    JsonNode robot = outcome.json().at("/robots/0");
    assertThat(robot.get("name").asText()).isEqualTo("reprise.Reprise " + VERSION);
    assertThat(robot.get("roundsWon").asInt()).isEqualTo(6);
    assertThat(robot.get("hitPercent").asDouble()).isGreaterThan(40);
  }

  /** Five that did not report would hit each other, or else hold their fire and lose rounds. */
  @Test
  @DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
  void theTeamOfFiveBeatsTheSampleTeamAndSparesItsOwn() throws Exception {
    Outcome outcome =
        reprise.run(
            "battle",
            jar.resolveSibling("reprise.RepriseTeam_" + VERSION + ".jar"),
            "sampleteam.MyFirstTeam",
            "--width=1200",
            "--height=1200",
            "--rounds=3",
            "--seed=1",
            AMPLE_LIMIT,
            "--json");

    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    JsonNode team = outcome.json().at("/robots/0");
    assertThat(team.get("scorePercent").asDouble()).isGreaterThan(90);
    assertThat(team.get("hits").asInt()).isGreaterThan(90);
    assertThat(team.get("members").findValues("friendlyHits").stream().mapToInt(JsonNode::asInt))
        .hasSize(5)
        .allMatch(hits -> hits <= 1);
  }

  @Test
  @DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
  void keepsNotesReplacesDamagedOnesAndFightsOnWhenTheQuotaIsFull(@TempDir Path data)
      throws Exception {
    Path notes = data.resolve("reprise/Reprise.data/pilot-1.notes");
    Files.createDirectories(notes.getParent());
    Files.writeString(notes, "not notes");

    assertThat(duel("sample.Walls", data)).contains("these are not a pilot's notes");
    assertThat(duel("sample.Crazy", data)).doesNotContain("notes");
    assertThat(Files.readString(notes, ISO_8859_1)).contains("sample.Walls", "sample.Crazy");

    byte[] before = Files.readAllBytes(notes);
    Files.write(notes.resolveSibling("other"), new byte[200_000 - before.length]);
    assertThat(duel("sample.Corners", data)).contains("the data quota is full");
    assertThat(notes).hasBinaryContent(before);
  }

  /** Returns what the robots printed in a duel that ours must win. */
  private static String duel(String enemy, Path data) throws Exception {
    Outcome outcome =
        reprise.run(
            "battle",
            jar,
            enemy,
            "--rounds=2",
            "--seed=1",
            "--data",
            data,
            AMPLE_LIMIT,
            "--console",
            "--json");

    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    assertThat(outcome.json().at("/robots/0/roundsWon").asInt()).isEqualTo(2);
    return outcome.err();
  }

  @ParameterizedTest
  @ValueSource(strings = {"reprise.sparring.Challenger3", "reprise.sparring.Challenger05"})
  @DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
  void aChallengerKillsAStillTarget(String challenger) throws Exception {
    Outcome outcome =
        reprise.run(
            "battle",
            challenger,
            "reprise.control.Idle",
            "--rounds=2",
            "--seed=1",
            AMPLE_LIMIT,
            "--json");

    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    assertThat(outcome.json().at("/robots/0/roundsWon").asInt()).isEqualTo(2);
    assertThat(outcome.json().at("/robots/0/hitPercent").asDouble()).isGreaterThan(60);
  }

  /** Fails if the library ever reaches the engine's class path, where it would hide the gap. */
  @Test
  @DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
  void aJarThatLacksAClassIsRefused(@TempDir Path directory) throws Exception {
    Path broken = Files.copy(jar, directory.resolve("broken.jar"));
    try (FileSystem zip = FileSystems.newFileSystem(broken)) {
      Files.delete(zip.getPath("reprise/gun/PatternGun.class"));
    }

    Outcome outcome = reprise.run("battle", broken, "sample.Walls", "--rounds=1", AMPLE_LIMIT);

    assertThat(outcome.status()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(outcome.err()).contains("Robocode cannot load", "PatternGun");
  }
}
