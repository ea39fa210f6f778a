package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import reprise.cli.ExitCode;
import reprise.distribution.Distribution.Outcome;

/** {@code reprise battle} under a turn limit that a robot reaches. */
@Isolated
@DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
class SkippedTurnsIT {
  private static final String IDLE = "reprise.control.Idle";

  private static Distribution reprise;

  @BeforeAll
  static void unpack(@TempDir Path scratch) throws IOException {
    reprise = new Distribution(scratch);
  }

  @Test
  void catchesASlowRobot() throws Exception {
    Outcome outcome =
        reprise.run(
            "battle",
            "reprise.control.Slow",
            IDLE,
            "--rounds=1",
            "--cpu-constant=20",
            "--max-skipped=0",
            "--json");

    assertThat(outcome.status()).isEqualTo(ExitCode.CHECK_FAILED);
    assertThat(outcome.err()).contains("reprise: reprise.control.Slow");
    JsonNode skipped = outcome.json().at("/robots/0/skipped");
    assertThat(skipped.get("count").asInt()).isPositive().isEqualTo(skipped.get("first").size());
    assertThat(skipped.at("/first/0/round").asInt()).isEqualTo(1);
    assertThat(skipped.at("/first/0/turn").asInt()).isPositive();
  }

  @Test
  void skippedTurnsAloneLeaveTheStatusAtZero() throws Exception {
    Outcome outcome =
        reprise.run("battle", "reprise.control.Slow", IDLE, "--rounds=1", "--cpu-constant=5");

    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(outcome.out()).contains("turn limit 5.00 ms", "Skipped by", "An idle robot skipped");
  }

  @Test
  void catchesAnUnpackagedRobotThatNeverAnswers(@TempDir Path directory) throws Exception {
    String stuck =
        """
        package mine;
        public class Stuck extends robocode.AdvancedRobot {
          public void run() { execute(); while (true) {} }
        }
        """;
    reprise.compile(Files.writeString(directory.resolve("Stuck.java"), stuck), directory);

    Outcome outcome =
        reprise.run(
            "battle",
            "mine.Stuck",
            "sample.TrackFire",
            "--robots=" + directory,
            "--rounds=1",
            "--cpu-constant=2",
            "--json");

    assertThat(outcome.json().at("/robots/0/timeouts/count").asInt()).isPositive();
    assertThat(outcome.json().at("/robots/0/keepsItsTurns").asBoolean(true)).isFalse();
  }
}
