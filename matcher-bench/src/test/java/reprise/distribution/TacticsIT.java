package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static reprise.distribution.Distribution.AMPLE_LIMIT;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import reprise.distribution.Distribution.Outcome;

/** The library of tactics in the real engine, in robots that are built from the zip. */
@DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
class TacticsIT {
  private static Distribution reprise;
  private static Path robots;

  @BeforeAll
  static void build(@TempDir Path scratch) throws IOException {
    reprise = new Distribution(scratch);
    robots = Files.createDirectory(scratch.resolve("robots"));
    reprise.unpackLibrary(robots);
    Distribution.unpack(reprise.jar("lib", "tactics-\\d.*"), robots);
    for (String example : List.of("Champion", "OwnGun", "OwnMovement")) {
      reprise.compile(reprise.home().resolve("examples/tactics/my/" + example + ".java"), robots);
    }
    for (String robot : List.of("Witness", "Mate", "Pacifist", "Headstrong")) {
      reprise.compile(Path.of("src/test/resources/robots/" + robot + ".java"), robots);
    }
    Files.writeString(robots.resolve("my/Mates.team"), "team.members=my.Mate,my.Mate,my.Mate\n");
  }

  @Test
  void theLibraryHoldsNoRobot() throws IOException {
    try (Stream<Path> files = Files.walk(robots.resolve("reprise"))) {
      assertThat(files.map(Path::toString))
          .noneMatch(file -> file.matches(".*(\\.properties|sparring.*|Reprise\\.class)"));
    }
  }

  /** That they play alike also shows that a seed repeats a battle. */
  @Test
  void theWholeExampleIsShortAndPlaysTheVeryBattleOfOurRobot() throws Exception {
    JsonNode ours =
        battle("reprise.Reprise", "reprise.sparring.Challenger3", "--seed=5", "--rounds=2").json();
    JsonNode example =
        battle("my.Champion", "reprise.sparring.Challenger3", "--seed=5", "--rounds=2").json();

    for (String figure :
        List.of("/turns", "/robots/0/score", "/robots/0/hits", "/robots/1/score")) {
      assertThat(example.requiredAt(figure)).as(figure).isEqualTo(ours.requiredAt(figure));
    }
    assertThat(Files.readAllLines(reprise.home().resolve("examples/tactics/my/Champion.java")))
        .hasSizeLessThanOrEqualTo(15);
  }

  @Test
  void theExamplesWithAPartOfTheirOwnBeatTheSamples() throws Exception {
    for (String robot : List.of("my.OwnGun", "my.OwnMovement")) {
      JsonNode result = battle(robot, "sample.SpinBot", "--seed=1").json();

      assertThat(result.requiredAt("/robots/0/roundsWon").asInt()).as(robot).isEqualTo(3);
      assertThat(result.requiredAt("/robots/0/hits").asInt()).as(robot).isGreaterThan(15);
    }
  }

  @Test
  void aRobotsOwnOrdersAreCarriedOutAndItsMistakesAreNamed() throws Exception {
    Outcome outcome =
        battle("my.Headstrong", "reprise.sparring.Circle", "--seed=1", "--rounds=2", "--console");

    assertThat(outcome.err())
        .contains("drove true", "turned all", "has a pilot already")
        .containsOnlyOnce("Keep it in a static field")
        .doesNotContain("drove false");
    assertThat(outcome.json().requiredAt("/robots/0/roundsWon").asInt()).isEqualTo(2);
  }

  @Test
  void aTeamHoldsItsFireForItsMembers() throws Exception {
    Outcome outcome = battle("my.Mates", "sample.Walls", "sample.Crazy", "--seed=1", "--console");

    long atEnemies = outcome.err().lines().filter(line -> line.endsWith("hit an enemy")).count();
    long atMates = outcome.err().lines().filter(line -> line.endsWith("hit a teammate")).count();
    assertThat(atEnemies).isGreaterThan(30);
    assertThat(atMates).isLessThanOrEqualTo(atEnemies / 15);
  }

  @Test
  void aSentryCostsNoRoundAgainstARobotThatNeverFires() throws Exception {
    JsonNode result =
        battle("my.Champion", "my.Pacifist", "samplesentry.BorderGuard", "--seed=1", "--rounds=8")
            .json();

    assertThat(result.requiredAt("/robots/0/roundsWon").asInt()).isEqualTo(8);
  }

  /** Our bullet shadows against the engine's bullets, as {@code Witness.java} reports them. */
  @Test
  void aBulletInAShadowIsShotDownAndOneOutsideIsNot() throws Exception {
    Outcome outcome =
        battle("my.Witness", "reprise.sparring.HeadOnGun", "--rounds=6", "--seed=1", "--console");

    assertThat(outcome.err().lines().map(line -> line.replaceFirst(".*: light ", "")))
        .contains("0.0 shot down", "0.5 shot down", "0.5 flew on", "1.0 flew on")
        .doesNotContain("0.0 flew on", "1.0 shot down", "lost a bullet");
  }

  /** Three rounds, unless the arguments say otherwise. */
  private static Outcome battle(String... arguments) throws Exception {
    boolean hasRounds = Stream.of(arguments).anyMatch(word -> word.startsWith("--rounds"));
    Stream<String> common =
        Stream.of("--robots=" + robots, AMPLE_LIMIT, "--json", "--rounds=3")
            .limit(hasRounds ? 3 : 4);
    Outcome outcome =
        reprise.run(
            Stream.of(Stream.of("battle"), Stream.of(arguments), common)
                .flatMap(words -> words)
                .toArray());

    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    return outcome;
  }
}
