package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static reprise.distribution.Distribution.AMPLE_LIMIT;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import reprise.distribution.Distribution.Outcome;

/** The robot and the sparring partners in the real engine, in odd battles too. */
@DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
class WholeRobotIT {
  @TempDir Path scratch;
  private Distribution reprise;

  @BeforeEach
  void unpack() throws IOException {
    reprise = new Distribution(scratch);
  }

  @Test
  void winsAMeleeOfTheSamples() throws Exception {
    String samples =
        "sample.Walls, sample.SpinBot, sample.Crazy, sample.Tracker, sample.RamFire,"
            + " sample.Corners, sample.Fire, sample.TrackFire, sample.VelociRobot";

    JsonNode result = challenge("reprise.Reprise", "PERCENT_SCORE\n4 rounds\n1000\n1000", samples);

    assertThat(result.required("score").asDouble()).isGreaterThan(60);
  }

  @Test
  void fightsItsCopiesAndARammerOnTheSmallestFieldWithTheFastestGuns() throws Exception {
    Outcome outcome =
        reprise.run(
            "battle",
            "reprise.Reprise",
            "reprise.Reprise",
            "sample.RamFire",
            "--rounds=3",
            "--seed=1",
            "--width=400",
            "--height=400",
            "--cooling-rate=0.7",
            AMPLE_LIMIT,
            "--json");

    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    assertThat(outcome.json().requiredAt("/robots/2/roundsWon").asInt()).isLessThan(3);
    assertThat(outcome.json().requiredAt("/robots/0/hits").asInt()).isPositive();
  }

  /** The gun alone hits about one shot in ten, as the mover is as hard to foretell as we are. */
  @Test
  void hitsAMirrorMoverWhereItsOwnCourseLeads() throws Exception {
    JsonNode result =
        challenge("reprise.Reprise", "PERCENT_SCORE\n4 rounds", "reprise.sparring.MirrorMover");

    assertThat(hitRate(result.requiredAt("/groups/0/battles/0"))).isGreaterThan(0.4);
  }

  /** Every partner meets a head-on gun, which a still target cannot dodge and Stop and Go can. */
  @Test
  void theSparringPartnersMoveAsTheySay() throws Exception {
    List<String> partners =
        Files.readAllLines(reprise.home().resolve("challenges/sparring.rrc")).stream()
            .filter(line -> line.startsWith("reprise.sparring."))
            .toList();

    JsonNode result =
        challenge(
            "reprise.sparring.HeadOnGun", "BULLET_DAMAGE\n2 rounds", String.join("\n", partners));

    assertThat(result.requiredAt("/opponentFaults/exceptions").asInt()).isZero();
    JsonNode battles = result.requiredAt("/groups/0/battles");
    assertThat(battles).hasSize(11);
    double sitter = hitRate(battles.get(partners.indexOf("reprise.sparring.CornerSitter")));
    double dodger = hitRate(battles.get(partners.indexOf("reprise.sparring.StopAndGo")));
    assertThat(sitter).isGreaterThan(0.5).isGreaterThan(dodger);
  }

  private static double hitRate(JsonNode battle) {
    return battle.required("hits").asDouble() / battle.required("shots").asDouble();
  }

  private JsonNode challenge(String robot, String rules, String opponents) throws Exception {
    Path file = Files.writeString(scratch.resolve("test.rrc"), "Test\n" + rules + "\n" + opponents);
    Outcome outcome =
        reprise.run(
            "challenge", file, robot, "--seasons=1", "--scores=scores", AMPLE_LIMIT, "--json");
    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    return outcome.json();
  }
}
