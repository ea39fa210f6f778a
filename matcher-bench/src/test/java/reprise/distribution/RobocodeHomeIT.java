package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static reprise.distribution.Distribution.AMPLE_LIMIT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import reprise.cli.ExitCode;
import reprise.distribution.Distribution.Outcome;

/** {@code --robocode-home}, with the bundled engine laid out as Robocode's installer does. */
class RobocodeHomeIT {
  private static final String WITNESS =
      """
      package mine;
      public class Witness extends robocode.AdvancedRobot {
        public void run() {
          out.println("quota=" + getDataQuotaAvailable() + " cooling=" + getGunCoolingRate());
          while (getEnergy() == 100) turnRadarRight(45);
          out.println("tired early=" + (getTime() < 100));
        }
        public void onScannedRobot(robocode.ScannedRobotEvent e) { out.println("saw " + e.getName()); }
      }
      """;

  private static Distribution reprise;

  @TempDir Path directory;

  private Path home;

  @BeforeAll
  static void unpack(@TempDir Path scratch) throws IOException {
    reprise = new Distribution(scratch);
  }

  @BeforeEach
  void install() throws IOException {
    home = directory.resolve("my robocode");
    Files.createDirectories(home.resolve("libs"));
    Files.createDirectories(home.resolve("config"));
    for (Path jar : tree(reprise.home().resolve("engine"))) {
      String name = jar.getFileName().toString().replaceAll("robocode\\.api-.*", "robocode.jar");
      Files.copy(jar, home.resolve("libs").resolve(name));
    }
    Files.writeString(directory.resolve("bed.rrc"), "Bed\nPERCENT_SCORE\n1 rounds\nsample.Fire\n");
  }

  @Test
  @DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
  void aBattleHasTheHomesRobotsAndSettingsAndLeavesItAlone() throws Exception {
    compile("Witness", WITNESS, "work");
    compile("Local", "package mine; public class Local extends robocode.Robot {}", "robots");
    settings(
        """
        robocode.cpu.constant=777000000
        robocode.robot.filesystem.quota=1000000
        robocode.options.development.path=gone,work
        robocode.battle.default.numberOfBattles=1
        robocode.battle.default.battlefieldWidth=500
        robocode.battle.default.battlefieldHeight=600
        robocode.battle.default.gunCoolingRate=0.5
        robocode.battle.default.inactivityTime=50
        robocode.battle.default.hideEnemyNames=true
        """);
    List<Path> before = tree(home);

    Outcome outcome =
        reprise.run(
            "battle",
            "mine.Witness",
            "mine.Local",
            "--height=450",
            "--console",
            "--robocode-home",
            home);

    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(outcome.out()).contains("1 round on 500 x 450", "turn limit 777.00 ms");
    assertThat(outcome.err())
        .contains("quota=1000000 cooling=0.5", "tired early=true", "saw #", "names hidden");
    assertThat(tree(home)).isEqualTo(before);
  }

  @Test
  @DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
  void aSavedBattleIsFoughtAgainOnlyIfASettingOfItsOwnHasChanged() throws Exception {
    assertThat(challenge().status()).isZero();

    settings("robocode.battle.default.gunCoolingRate=0.5");
    assertThat(challenge().err()).contains("already saved");

    settings("robocode.robot.filesystem.quota=1000000");
    Outcome raised = challenge();
    assertThat(raised.status()).isZero();
    assertThat(raised.err()).doesNotContain("already saved");
  }

  /** The refusal goes by the version in the jar's name, and comes before the engine starts. */
  @Test
  @EnabledForJreRange(minVersion = 24)
  void noCommandFightsWithoutASandbox() throws Exception {
    String core = reprise.jar("engine", "robocode\\.core.*").getFileName().toString();
    Files.move(home.resolve("libs").resolve(core), home.resolve("libs/robocode.core-1.11.1.jar"));
    String option = "--robocode-home=" + home;
    Path bed = directory.resolve("bed.rrc");

    assertThat(
            List.of(
                reprise.run("battle", "sample.Walls", "sample.Fire", option),
                challenge(),
                reprise.run("compare", bed, "sample.Walls", "sample.Crazy", option)))
        .allSatisfy(
            outcome -> {
              assertThat(outcome.status()).isEqualTo(ExitCode.BAD_INPUT);
              assertThat(outcome.err()).contains("1.11.1 has no sandbox", "--no-sandbox");
            });
    assertThat(reprise.run("battle", "no.Such", "sample.Fire", option, "--no-sandbox").err())
        .contains("missing robots");
  }

  private Outcome challenge() throws Exception {
    return reprise.run(
        "challenge",
        directory.resolve("bed.rrc"),
        "sample.TrackFire",
        "--seasons=1",
        AMPLE_LIMIT,
        "--scores=" + directory.resolve("scores"),
        "--robocode-home=" + home);
  }

  private void settings(String text) throws IOException {
    Files.writeString(home.resolve("config/robocode.properties"), text);
  }

  private void compile(String name, String source, String folder) throws IOException {
    reprise.compile(
        Files.writeString(directory.resolve(name + ".java"), source),
        Files.createDirectory(home.resolve(folder)));
  }

  private static List<Path> tree(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.filter(file -> !file.equals(root)).sorted().toList();
    }
  }
}
