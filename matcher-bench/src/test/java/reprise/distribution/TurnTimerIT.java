package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static reprise.distribution.Distribution.AMPLE_LIMIT;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import reprise.distribution.Distribution.Outcome;

/** A {@code TurnTimer} in the engine, against the work that {@code Timed.java} did in each turn. */
@DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
class TurnTimerIT {
  private static final Pattern LINE = Pattern.compile("timed (\\w+) (\\d+) (\\d+) (\\d+)");

  private record Turn(String way, long tick, long timedNanos, long workNanos) {}

  @Test
  void aTurnsTimeCoversItsEventHandlers(@TempDir Path scratch) throws Exception {
    Distribution reprise = new Distribution(scratch);
    Path robots = Files.createDirectory(scratch.resolve("robots"));
    reprise.unpackLibrary(robots);
    reprise.compile(Path.of("src/test/resources/robots/Timed.java"), robots);

    Outcome outcome =
        reprise.run(
            "battle",
            "my.Timed",
            "sample.TrackFire",
            "--robots=" + robots,
            "--rounds=3",
            "--seed=1",
            "--console",
            "--json",
            AMPLE_LIMIT);

    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    List<Turn> turns =
        LINE.matcher(outcome.err())
            .results()
            .map(
                line ->
                    new Turn(
                        line.group(1),
                        Long.parseLong(line.group(2)),
                        Long.parseLong(line.group(3)),
                        Long.parseLong(line.group(4))))
            .toList();
    assertThat(turns)
        .filteredOn(turn -> turn.tick() > 0)
        .hasSize(3 * 40)
        .allMatch(turn -> turn.timedNanos() >= turn.workNanos() && turn.workNanos() >= 300_000)
        .extracting(Turn::way)
        .contains("loop", "waits");
    assertThat(turns)
        .as("a round's start is not joined to the last round's end")
        .filteredOn(turn -> turn.tick() == 0)
        .extracting(Turn::timedNanos)
        .containsExactly(0L, 0L);

    JsonNode reported = outcome.json().requiredAt("/robots/0/turnTimes");
    long mostWork =
        turns.stream()
            .filter(turn -> turn.tick() > 1)
            .mapToLong(Turn::workNanos)
            .max()
            .orElseThrow();
    assertThat(reported.requiredAt("/wall/worstAfterFirst/nanos").asLong())
        .as("the command's own times cover the handlers too")
        .isGreaterThanOrEqualTo(mostWork);
    assertThat(reported.requiredAt("/cpu/meanNanos").asLong()).isPositive();
    assertThat(reported.required("turns").asLong())
        .isBetween(3L * 40, outcome.json().required("turns").asLong());
  }
}
