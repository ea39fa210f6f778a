package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import reprise.bench.arena.battle.host.RecordMaker;
import reprise.bench.arena.battle.host.RecordPlayer;
import reprise.distribution.Distribution.Outcome;

/** A battle that the real engine has just fought and saved, read by the packaged command. */
@DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
class RecordsIT {
  @Test
  void everyFormOfOneBattleGivesTheSameHitsWhateverARobotPrintsOrIsNamed(@TempDir Path scratch)
      throws Exception {
    var reprise = new Distribution(scratch);
    Path home = scratch.resolve("robocode");
    Path robots = Files.createDirectories(home.resolve("robots"));
    PathUtils.copyFileToDirectory(reprise.jar("robots", "robocode\\.samples.*"), robots);
    String noisy =
        """
        package own;
        public class Noisy extends robocode.AdvancedRobot {
          static final String NOISE = "\\033[32m\\0\\uFFFE\\uD800<&\\"\\r";
          public void run() {
            out.println(new String(new char[600_000]).replace('\\0', '&'));
            while (true) turnGunRight(360);
          }
          public void onScannedRobot(robocode.ScannedRobotEvent e) {
            out.println(NOISE);
            setDebugProperty(NOISE, NOISE);
            fire(3);
          }
        }
        """;
    reprise.compile(Files.writeString(scratch.resolve("Noisy.java"), noisy), robots);
    Files.writeString(robots.resolve("own/Noisy.properties"), "robot.version=1,0\\u0007<\"");
    Outcome made = reprise.runInEngine(home, RecordMaker.class, "own.Noisy*,sample.Crazy", "3");
    assertThat(made.status()).as(made.err()).isZero();

    Outcome outcome =
        reprise.run("evaluate", home, "--target=sample.Crazy", "--gun=circular", "--json");

    JsonNode rows = outcome.json();
    assertThat(rows).as(outcome.err()).hasSize(6);
    assertThat(rows.get(0).get("shots").asInt()).isGreaterThan(5);
    assertThat(rows.findValuesAsText("shots")).containsOnly(rows.get(0).get("shots").asText());
    assertThat(rows.findValuesAsText("hits")).containsOnly(rows.get(0).get("hits").asText());
  }

  @Test
  void theCommandsRecordHoldsTheBattleThatItTraced(@TempDir Path scratch) throws Exception {
    var reprise = new Distribution(scratch);
    Path record = scratch.resolve("duel.br");
    Path trace = scratch.resolve("duel.csv");
    Outcome fought =
        reprise.run(
            "battle",
            "sample.Walls",
            "sample.Crazy",
            "--rounds=2",
            "--seed=1",
            "--record",
            record,
            "--trace",
            trace,
            Distribution.AMPLE_LIMIT);
    assertThat(fought.status()).as(fought.err()).isZero();

    JsonNode recorded =
        reprise.run("evaluate", record, "--target=2", "--gun=linear", "--json").json().get(0);
    JsonNode traced = reprise.run("evaluate", trace, "--gun=linear", "--json").json().get(0);

    assertThat(recorded.get("shots").asInt()).isPositive().isEqualTo(traced.get("shots").asInt());
    assertThat(recorded.get("hits")).isEqualTo(traced.get("hits"));
    assertThat(reprise.temporaryFiles()).isEmptyDirectory();
  }

  @Test
  void theEnginePlaysTheRecordOfAMelee(@TempDir Path scratch) throws Exception {
    var reprise = new Distribution(scratch);
    Path home = Files.createDirectories(scratch.resolve("robocode/robots")).getParent();
    Path record = scratch.resolve("melee.br");
    Outcome fought =
        reprise.run(
            "battle",
            "sample.Walls",
            "sample.Crazy",
            "sample.Fire",
            "--rounds=2",
            "--seed=1",
            "--record",
            record,
            Distribution.AMPLE_LIMIT,
            "--json");

    Outcome played = reprise.runInEngine(home, RecordPlayer.class, record.toString());

    assertThat(played.out().lines().toList())
        .as(fought.err() + played.err())
        .contains(
            "round 1 of 3 robots",
            "round 2 of 3 robots",
            "sample.Walls scored " + fought.json().at("/robots/0/score"));
  }
}
