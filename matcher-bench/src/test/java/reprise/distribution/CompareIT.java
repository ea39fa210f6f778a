package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static reprise.distribution.Distribution.AMPLE_LIMIT;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import reprise.cli.ExitCode;
import reprise.distribution.Distribution.Outcome;

/** {@code reprise compare} in the real engine. */
@DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
class CompareIT {
  private static final String OUR_AIM = "gun.aim(nextX, nextY, 2).heading()";
  private static final String HEAD_ON = "Math.atan2(x - nextX, y - nextY)";
  private static final int LIMIT = 30;

  private static Distribution reprise;

  @TempDir Path directory;

  @BeforeAll
  static void unpack(@TempDir Path scratch) throws IOException {
    reprise = new Distribution(scratch);
  }

  @Test
  void tellsTheExampleFromTheSameJarWithAHeadOnGun() throws Exception {
    Path headOn = sniper("old", HEAD_ON);
    Path ours = sniper("new", OUR_AIM);

    Outcome outcome = compare(headOn, ours, "--json");

    assertThat(outcome.status()).as(outcome.err()).isZero();
    JsonNode comparison = outcome.json();
    assertThat(comparison.get("verdict").asText()).as(outcome.out()).isEqualTo("better");
    assertThat(comparison.at("/old/name")).isEqualTo(comparison.at("/new/name"));
    assertThat(comparison.at("/new/source").asText()).isEqualTo(ours.toString());
    assertThat(comparison.get("seasons").asInt()).isBetween(4, LIMIT - 1);
    assertThat(comparison.at("/score/low").asDouble()).isPositive();
    assertThat(comparison.at("/battles/0/damage/difference").asDouble()).isPositive();

    Outcome reversed = compare(ours, headOn);
    assertThat(reversed.out())
        .contains("Verdict: worse.", "seasons: " + comparison.get("seasons").asInt());
    assertThat(reversed.err()).as("nothing is fought again").hasLineCount(1);
  }

  @Test
  void refusesOneRobotUnderTwoNames() throws Exception {
    Path jar = sniper("old", OUR_AIM);

    Outcome outcome = compare(jar, Files.copy(jar, directory.resolve("copy.jar")));

    assertThat(outcome.status()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(outcome.err()).contains("copy.jar are the same robot");
  }

  private Outcome compare(Path before, Path after, String... options) throws Exception {
    Path challenge =
        Files.writeString(
            directory.resolve("walls.rrc"), "Walls\nPERCENT_SCORE\n3 rounds\nsample.Walls\n");
    Stream<Object> arguments =
        Stream.of(
            "compare",
            challenge,
            before,
            after,
            "--scores=" + directory.resolve("scores"),
            "--seasons=" + LIMIT,
            "--jobs=2",
            AMPLE_LIMIT);
    return reprise.run(Stream.concat(arguments, Stream.of(options)).toArray());
  }

  /** Packages the example Sniper, with this aim, as {@code my.Sniper 1.0}. */
  private Path sniper(String folder, String aim) throws IOException {
    Path home = Files.createDirectory(directory.resolve(folder));
    Path classes = Files.createDirectory(home.resolve("classes"));
    String example = Files.readString(reprise.home().resolve("examples/editor/my/Sniper.java"));
    assertThat(example).contains(OUR_AIM);
    reprise.unpackLibrary(classes);
    reprise.compile(
        Files.writeString(home.resolve("Sniper.java"), example.replace(OUR_AIM, aim)), classes);
    Files.writeString(
        classes.resolve("my/Sniper.properties"),
        "robot.classname=my.Sniper\nrobot.version=1.0\nrobocode.version=1.9.4.7\n");
    Path jar = home.resolve("my.Sniper_1.0.jar");
    String[] arguments = {"cf", jar.toString(), "-C", classes.toString(), "."};
    assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments))
        .isZero();
    return jar;
  }
}
