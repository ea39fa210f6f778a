package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static reprise.distribution.Distribution.AMPLE_LIMIT;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import reprise.cli.ExitCode;
import reprise.distribution.Distribution.Outcome;

/** {@code reprise challenge} in the real engine. */
@DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
class ChallengeIT {
  private static final String TWO_GROUPS =
      """
      Two groups
      BULLET_DAMAGE
      2 rounds
      Still {
        reprise.control.Idle
      }
      Moving {
        sample.Walls
      }
      """;

  private static Distribution reprise;

  @TempDir Path directory;

  @BeforeAll
  static void unpack(@TempDir Path scratch) throws IOException {
    reprise = new Distribution(scratch);
  }

  @Test
  void resumesFromSavedBattlesUntilTheChallengerIsRebuilt() throws Exception {
    Path jar = Files.createDirectory(directory.resolve("robots")).resolve("mine.jar");
    try (Stream<Path> bundled = Files.list(reprise.home().resolve("robots"))) {
      Files.copy(
          bundled.filter(file -> file.toString().contains("samples")).findFirst().orElseThrow(),
          jar);
    }

    JsonNode first = run(1).json();
    assertThat(first.at("/groups/0/score").asDouble()).isCloseTo(100, within(1e-9));
    assertThat(first.get("standardError").isNull()).isTrue();

    Outcome second = run(2);
    assertThat(second.err()).containsPattern("already saved in .*: 2\\R");
    assertThat(second.json().at("/groups/1/battles/0/seasonScores"))
        .hasSize(2)
        .startsWith(first.at("/groups/1/battles/0/seasonScores/0"));
    assertThat(second.json().get("standardError").isNumber()).isTrue();
    assertThat(run(2).out()).isEqualTo(second.out());

    try (FileSystem rebuilt = FileSystems.newFileSystem(jar)) {
      Files.writeString(rebuilt.getPath("changed.txt"), "same name, same version");
    }
    assertThat(run(1).err()).doesNotContain("already saved");
    try (Stream<Path> saved = Files.list(directory.resolve("scores"))) {
      assertThat(saved.filter(file -> file.toString().endsWith(".json"))).hasSize(6);
    }
  }

  @Test
  void resumesFromAScoreThatTheReleaseSaved() throws Exception {
    Path released = Path.of("src/test/resources/scores").toAbsolutePath();
    PathUtils.copyDirectory(released.resolve("saved"), directory);

    Outcome outcome =
        reprise
            .withNoJvmOptions()
            .run(
                "challenge",
                released.resolve("walls.rrc"),
                "sample.TrackFire",
                "--scores=" + directory,
                "--seasons=1",
                "--cpu-constant=20",
                "--json");

    assertThat(outcome.err()).containsPattern("already saved in .*: 1\\R");
    JsonNode report = outcome.json();
    assertThat(new ObjectMapper().readTree(released.resolve("report.json").toFile()).properties())
        .isNotEmpty()
        .allSatisfy(field -> assertThat(report.get(field.getKey())).isEqualTo(field.getValue()));
  }

  @Test
  void fightsAgainWhatTheReleaseSavedSpoiled() throws Exception {
    Path released = Path.of("src/test/resources/scores").toAbsolutePath();
    PathUtils.copyDirectory(released.resolve("busy"), directory);

    Outcome outcome =
        reprise
            .withNoJvmOptions()
            .run(
                "challenge",
                released.resolve("busy.rrc"),
                "sample.TrackFire",
                "--scores=" + directory,
                "--seasons=2",
                "--cpu-constant=1000",
                "--json");

    assertThat(outcome.err())
        .containsPattern("already saved in .*: 1\\R")
        .contains("Spoiled, and not counted: sample.TrackFire against sample.Walls, season 2");
    JsonNode report = outcome.json();
    assertThat(report.at("/groups/0/battles/0/seasonScores/0").asDouble())
        .isCloseTo(100.0 * 442 / (442 + 1191), within(1e-9));
    assertThat(report.get("spoiledBattles").asInt()).isEqualTo(1);
    assertThat(report.at("/challengerFaults/timeouts").asInt(-1)).isZero();
  }

  /** A battle that both fought would have two outcomes, and the reports would differ. */
  @Test
  void twoCommandsOnOneDirectoryFightEachBattleOnce() throws Exception {
    Files.createDirectory(directory.resolve("robots"));
    FutureTask<Outcome> other = new FutureTask<>(() -> run(4, 2));
    new Thread(other).start();

    assertThat(run(4, 1).out()).isEqualTo(other.get().out());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void keepsScoresInTheHomeThatTheEnvironmentNames() throws Exception {
    Path released = Path.of("src/test/resources/scores").toAbsolutePath();
    PathUtils.copyDirectory(
        released.resolve("saved"), Files.createDirectories(directory.resolve(".reprise/scores")));
    String script =
        "HOME=$PWD reprise challenge \"$0\" sample.TrackFire --seasons=1 --cpu-constant=20";

    Outcome outcome =
        reprise
            .withNoJvmOptions()
            .runProgram(
                directory, List.of("sh", "-c", script, released.resolve("walls.rrc").toString()));

    assertThat(outcome.err()).containsPattern("already saved in .*: 1\\R");
  }

  @Test
  void namesEveryMissingRobotBeforeItStarts() throws Exception {
    Path scores = directory.resolve("scores");

    Outcome outcome =
        reprise.run(
            "challenge",
            reprise.home().resolve("challenges/targeting-rm.rrc"),
            "my.Gun",
            "--scores",
            scores);

    assertThat(outcome.status()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(outcome.err())
        .hasLineCount(1)
        .contains("my.Gun", "apv.AspidMovement 1.0", "jam.micro.RaikoMicro 1.44TC");
    assertThat(scores).doesNotExist();
  }

  private Outcome run(int seasons) throws Exception {
    return run(seasons, 1);
  }

  private Outcome run(int seasons, int jobs) throws Exception {
    Outcome outcome =
        reprise.run(
            "challenge",
            Files.writeString(directory.resolve(jobs + ".rrc"), TWO_GROUPS),
            "sample.TrackFire",
            "--robots=" + directory.resolve("robots"),
            "--scores=" + directory.resolve("scores"),
            "--seasons=" + seasons,
            "--jobs=" + jobs,
            AMPLE_LIMIT,
            "--json");
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome;
  }
}
