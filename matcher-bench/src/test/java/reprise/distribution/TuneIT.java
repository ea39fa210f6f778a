package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static reprise.distribution.Distribution.AMPLE_LIMIT;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import reprise.distribution.Distribution.Outcome;

/** {@code reprise tune} in the real engine. */
@DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
class TuneIT {
  /** It never fires with its default, and first reads that in turn 100. */
  private static final String ROBOT =
      """
      package my;
      public class Shy extends robocode.Robot {
        static class Late {
          static final double POWER = reprise.tuning.Tunable.real("power", 0, 0, 30);
        }
        public void run() {
          while (true) turnRadarRight(360);
        }
        public void onScannedRobot(robocode.ScannedRobotEvent enemy) {
          double turn = getHeading() + enemy.getBearing() - getGunHeading();
          turnGunRight(robocode.util.Utils.normalRelativeAngleDegrees(turn));
          while (true) {
            if (getTime() >= 100 && Late.POWER > 0) fire(Late.POWER);
            else doNothing();
          }
        }
      }
      """;

  @Test
  void aRobotLearnsToFireWhileItsOwnJarAsTheOpponentDoesNot(@TempDir Path directory)
      throws Exception {
    Distribution reprise = new Distribution(directory);
    Path classes = Files.createDirectory(directory.resolve("classes"));
    reprise.unpackLibrary(classes);
    reprise.compile(Files.writeString(directory.resolve("Shy.java"), ROBOT), classes);
    Files.writeString(
        classes.resolve("my/Shy.properties"),
        "robot.classname=my.Shy\nrobot.version=1.0\nrobocode.version=1.9.4.7\n");
    String jar = directory.resolve("my.Shy_1.0.jar").toString();
    String[] pack = {"cf", jar, "-C", classes.toString(), "."};
    assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, pack))
        .isZero();
    Files.writeString(directory.resolve("self.rrc"), "Self\nPERCENT_SCORE\n35 rounds\nmy.Shy\n");
    Object[] tune = {
      "tune",
      "my.Shy",
      "self.rrc",
      "--robots=" + jar,
      "--rounds=1",
      "--trials=3",
      "--scores=scores",
      "--json",
      AMPLE_LIMIT
    };

    Outcome outcome = reprise.run(tune);

    assertThat(outcome.status()).as(outcome.err()).isZero();
    JsonNode report = outcome.json();
    assertThat(report.get("verdict").asText()).as(outcome.out()).isEqualTo("better");
    assertThat(report.at("/constants/0/best").asDouble()).isPositive();
    assertThat(report.at("/score/new").asDouble()).as("the opponent never hit").isEqualTo(100);
    assertThat(reprise.temporaryFiles()).isEmptyDirectory();

    Files.delete(directory.resolve("my.Shy.tune.json"));
    Outcome again = reprise.run(tune);
    assertThat(again.out()).isEqualTo(outcome.out());
    assertThat(again.err().lines().filter(line -> line.startsWith("Battles already saved")))
        .as("three trials and the check are rebuilt byte for byte")
        .hasSize(4);
  }
}
