package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static reprise.distribution.Distribution.AMPLE_LIMIT;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.bench.recordings.format.Samples;
import reprise.cli.ExitCode;
import reprise.distribution.Distribution.Outcome;

/** {@code reprise battle} in the real engine. No assertion depends on the machine's speed. */
@DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
class BattleIT {
  private static final String IDLE = "reprise.control.Idle";

  private Distribution reprise;

  @TempDir Path directory;

  @BeforeEach
  void unpack(@TempDir Path scratch) throws IOException {
    reprise = new Distribution(scratch);
  }

  @Test
  void reportsADuelThatTheIdleRobotTakesNoPartIn() throws Exception {
    Outcome outcome =
        reprise.run(
            "battle", "sample.TrackFire", IDLE, "--rounds=3", "--seed=1", AMPLE_LIMIT, "--json");

    assertThat(outcome.status()).as(outcome.err()).isZero();
    JsonNode battle = outcome.json();
    assertThat(battle.get("turnLimitNanos").asLong()).isEqualTo(5_000_000_000L);
    assertThat(battle.at("/idleSkipped/count").asLong(-1)).isZero();
    assertThat(battle.get("robots")).hasSize(2);
    JsonNode shooter = battle.at("/robots/0");
    assertThat(shooter.get("roundsWon").asInt()).isEqualTo(3);
    // Each round: 100 damage, 20 for the kill, 50 for outliving one enemy and 10 for being last.
    assertThat(shooter.get("score").asInt()).isEqualTo(3 * 180);
    assertThat(battle.get("roundResults")).hasSize(3);
    for (JsonNode round : battle.get("roundResults")) {
      assertThat(round.findValuesAsText("won")).containsExactly("true", "false");
      assertThat(round.at("/robots/0/energy").asDouble()).isGreaterThan(100);
      assertThat(round.at("/robots/0/parts").elements())
          .toIterable()
          .extracting(part -> Math.round(part.asDouble()))
          .containsExactly(50L, 10L, 100L, 20L, 0L, 0L);
    }
    // Seven hits of power 3 kill, and TrackFire fires a little less while its gun still turns.
    assertThat(shooter.get("hits").asInt()).isBetween(3 * 7, shooter.get("shots").asInt());
    assertThat(shooter.get("keepsItsTurns").asBoolean()).isTrue();
    assertThat(battle.at("/robots/1/hitPercent").isNull()).isTrue();
    assertThat(reprise.temporaryFiles()).isEmptyDirectory();
    assertKeepsTheFields(
        new ObjectMapper().readTree(Samples.RELEASED.resolve("battle.json").toFile()), battle);
  }

  private static void assertKeepsTheFields(JsonNode released, JsonNode now) {
    assertThat(now.getNodeType()).isEqualTo(released.getNodeType());
    released
        .properties()
        .forEach(field -> assertKeepsTheFields(field.getValue(), now.required(field.getKey())));
    if (released.has(0)) {
      assertKeepsTheFields(released.get(0), now.required(0));
    }
  }

  @Test
  void showsWhatARobotPrinted() throws Exception {
    Outcome outcome =
        reprise.run("battle", "reprise.Reprise", IDLE, "--rounds=1", AMPLE_LIMIT, "--console");

    assertThat(outcome.err())
        .containsPattern("reprise.Reprise \\S+: Up to round 1: \\d+ turns")
        .doesNotContain("SYSTEM", "1.0: ===");
  }

  @Test
  void withNoLimitGivenTheEngineCalibratesItsOwn() throws Exception {
    Outcome outcome = reprise.run("battle", "sample.TrackFire", IDLE, "--rounds=1", "--json");

    assertThat(outcome.json().path("turnLimitNanos").asLong()).as(outcome.err()).isPositive();
  }

  @Test
  void catchesExceptionsInHandlersAndInRun() throws Exception {
    Outcome outcome =
        reprise.run(
            "battle", "reprise.control.Throwing", IDLE, "--rounds=2", AMPLE_LIMIT, "--json");

    assertThat(outcome.status()).isEqualTo(ExitCode.CHECK_FAILED);
    JsonNode exceptions = outcome.json().at("/robots/0/exceptions");
    assertThat(exceptions.get("count").asInt()).isEqualTo(4);
    assertThat(exceptions.findValuesAsText("round")).containsExactly("1", "1", "2", "2");
    assertThat(exceptions.findValuesAsText("message"))
        .contains(
            "java.lang.IllegalStateException: thrown on purpose in a handler (on StatusEvent)",
            "java.lang.IllegalStateException: thrown on purpose in run");
    assertThat(outcome.json().at("/robots/1/exceptions/count").asInt(-1)).isZero();
  }

  @Test
  void saysWhyARobotFailedToStart() throws Exception {
    compile("Unborn", "static final int SETTING = Integer.parseInt(\"wide\");");

    Outcome outcome =
        reprise.run(
            "battle", "mine.Unborn", IDLE, "--robots=" + directory, "--rounds=1", AMPLE_LIMIT);

    assertThat(outcome.out()).contains("could not be started or loaded: java.lang.NumberFormat");
  }

  /** The shooter faces its teammate, and fires once in each round. */
  @Test
  void aBattleFilePlacesATeamWhoseFriendlyFireIsCounted() throws Exception {
    Path own = Files.createDirectory(directory.resolve("own"));
    String source = "package own; public class %s extends robocode.TeamRobot { %s }";
    String oneShot = "public void run() { while (getGunHeat() > 0) execute(); fire(2); }";
    reprise.compile(
        Files.writeString(own.resolve("Shooter.java"), source.formatted("Shooter", oneShot)),
        directory);
    reprise.compile(
        Files.writeString(own.resolve("Mate.java"), source.formatted("Mate", "")), directory);
    Files.writeString(own.resolve("Pair.team"), "team.members=own.Shooter,own.Mate");
    Path file =
        Files.writeString(
            directory.resolve("line.battle"),
            """
            robocode.battle.selectedRobots=own.Pair*,reprise.control.Idle
            robocode.battleField.width=1000
            robocode.battle.numRounds=7
            robocode.battle.rules.inactivityTime=100
            robocode.battle.initialPositions=(100,100,0),(100,300,0),(900,100,0)
            """);

    Outcome outcome =
        reprise.run("battle", file, "--robots", directory, "--rounds=2", AMPLE_LIMIT, "--json");

    assertThat(outcome.status()).as(outcome.err()).isZero();
    JsonNode battle = outcome.json();
    assertThat(battle.get("width").asInt()).isEqualTo(1000);
    // An inactivity time of 450 would make each round last 1,450 turns.
    assertThat(battle.at("/roundResults/0/turns").asInt()).isBetween(1100, 1400);
    JsonNode shooter = battle.at("/robots/0/members/0");
    assertThat(shooter.get("name").asText()).startsWith("own.Shooter");
    assertThat(shooter.get("friendlyHits").asInt()).isEqualTo(2);
    assertThat(shooter.get("friendlyDamage").asDouble()).isEqualTo(2 * 10.0);
    assertThat(battle.at("/robots/0/members/1/friendlyHitsTaken").asInt()).isEqualTo(2);
    assertThat(battle.at("/robots/0/shots").asInt()).isEqualTo(2);
    assertThat(battle.at("/robots/0/hits").asInt(-1)).isZero();
    assertThat(battle.at("/robots/1/members")).isEmpty();
  }

  @Test
  void aLeadersDeathIsNoFriendlyFire() throws Exception {
    Path robots = Files.createDirectories(directory.resolve("ducks/own"));
    Files.writeString(robots.resolve("Ducks.team"), "team.members=" + IDLE + "," + IDLE);
    Path file =
        Files.writeString(
            directory.resolve("leader.battle"),
            """
            robocode.battle.selectedRobots=own.Ducks*,sample.TrackFire
            robocode.battle.initialPositions=(100,200,0),(700,500,0),(100,100,0)
            """);

    JsonNode battle =
        reprise
            .run(
                "battle", file, "--robots", robots.getParent(), "--rounds=1", AMPLE_LIMIT, "--json")
            .json();

    // The leader's 200, and the other's 100 less the 30 that the leader's death has cost it.
    assertThat(battle.at("/robots/1/bulletDamage").asInt()).isEqualTo(270);
    assertThat(battle.at("/robots/0/members/0/friendlyHits").asInt(-1)).isZero();
  }

  @Test
  void countsATeamAsOneContestant() throws Exception {
    Outcome outcome =
        reprise.run(
            "battle",
            IDLE,
            "sampleteam.MyFirstTeam",
            "--rounds=1",
            "--seed=1",
            AMPLE_LIMIT,
            "--json");

    assertThat(outcome.json().get("robots")).hasSize(2);
    assertThat(outcome.json().at("/robots/0/shots").asInt(-1)).isZero();
    assertThat(outcome.json().at("/robots/1/name").asText()).startsWith("sampleteam.MyFirstTeam");
    assertThat(outcome.json().at("/robots/1/shots").asInt()).isPositive();
  }

  @Test
  void tracesTheSecondRobotOnTheChosenField() throws Exception {
    Path trace = directory.resolve("walls, traced.csv.gz");

    Outcome outcome =
        reprise.run(
            "battle",
            "sample.TrackFire",
            "sample.Walls",
            "--rounds=2",
            "--seed=1",
            "--width=400",
            "--height=450",
            "--trace=" + trace,
            AMPLE_LIMIT,
            "--json");

    List<String> lines;
    try (InputStream in = new GZIPInputStream(Files.newInputStream(trace))) {
      lines = new String(in.readAllBytes(), StandardCharsets.US_ASCII).lines().toList();
    }
    assertThat(lines.get(0))
        .isEqualTo(
            "round,tick,x,y,heading,velocity,energy,shooter_x,shooter_y,shooter_gun_heat"
                + ",field_width,field_height,shot_heading");
    assertThat(lines.get(1)).startsWith("0,1,");
    assertThat(lines).anyMatch(line -> line.startsWith("1,1,"));
    List<double[]> rows =
        lines.stream()
            .skip(1)
            .map(line -> Stream.of(line.split(",")).mapToDouble(Double::parseDouble).toArray())
            .toList();
    assertThat(rows).allMatch(row -> row[2] <= 400 - 18 && row[3] <= 450 - 18);
    assertThat(rows).as("Walls moves, and TrackFire does not").anyMatch(row -> row[5] == 8);
    long gunHeatJumps =
        IntStream.range(1, rows.size())
            .filter(i -> rows.get(i)[1] > 1 && rows.get(i)[9] > rows.get(i - 1)[9])
            .count();
    // A shot in the very tick that ends a round has no row.
    assertThat(outcome.json().at("/robots/0/shots").asLong())
        .isBetween(gunHeatJumps, gunHeatJumps + 2);
    try (Stream<Path> files = Files.list(directory)) {
      assertThat(files).containsExactly(trace);
    }
  }

  @ParameterizedTest(name = "killed outright: {0}")
  @ValueSource(booleans = {false, true})
  @Timeout(value = 5, unit = TimeUnit.MINUTES) // Only so that a child that lives on fails the test.
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot send Ctrl-C there")
  void leavesNoChildAndNoHalfWrittenTraceWhenStopped(boolean outright) throws Exception {
    Path trace = Files.writeString(directory.resolve("trace.csv"), "an earlier trace");
    Process command =
        reprise.start(
            "battle",
            "sample.Walls",
            "sample.Crazy",
            "--rounds=1000000",
            AMPLE_LIMIT,
            "--trace",
            trace);
    while (command.isAlive() && tree(directory).stream().allMatch(BattleIT::isSmall)) {
      Thread.sleep(20);
    }
    List<ProcessHandle> children = command.descendants().toList();

    // Through the handle, which signals the command without closing its streams.
    assertThat(outright ? command.toHandle().destroyForcibly() : command.toHandle().destroy())
        .isTrue();

    assertThat(command.waitFor()).isNotZero();
    assertThat(children).hasSize(1);
    assertThat(trace).hasContent("an earlier trace");
    if (!outright) {
      assertThat(children.get(0).isAlive()).isFalse();
      assertThat(tree(directory)).containsExactly(directory, trace);
      assertThat(reprise.temporaryFiles()).isEmptyDirectory();
    }
    // An orphan that nothing reaps stays listed, but has no command line any more.
    while (children.get(0).info().command().isPresent()) {
      Thread.sleep(20);
    }
  }

  private static boolean isSmall(Path file) {
    return Files.isDirectory(file) || file.toFile().length() < 1000;
  }

  private static List<Path> tree(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.sorted().toList();
    }
  }

  private void compile(String name, String body) throws IOException {
    Path source =
        Files.writeString(
            directory.resolve(name + ".java"),
            "package mine; public class %s extends robocode.AdvancedRobot { %s }"
                .formatted(name, body));
    reprise.compile(source, directory);
  }
}
