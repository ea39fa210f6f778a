package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static reprise.distribution.Distribution.AMPLE_LIMIT;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import reprise.distribution.Distribution.Outcome;

/**
 * Our robot's bullet shadows against the engine's bullets, as {@code Witness.java} reports them.
 */
@DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
class ShadowsIT {
  @Test
  void aBulletInAShadowIsShotDownAndOneOutsideIsNot(@TempDir Path scratch) throws Exception {
    Distribution reprise = new Distribution(scratch);
    Path robots = Files.createDirectory(scratch.resolve("robots"));
    Distribution.unpack(reprise.jar("robots", "reprise\\.Reprise.*"), robots);
    // The compiler would take the jar's sources for its classes.
    try (Stream<Path> files = Files.walk(robots)) {
      for (Path source : files.filter(file -> file.toString().endsWith(".java")).toList()) {
        Files.delete(source);
      }
    }
    reprise.compile(Path.of("src/test/resources/robots/Witness.java"), robots);

    Outcome outcome =
        reprise.run(
            "battle",
            "my.Witness",
            "reprise.sparring.HeadOnGun",
            "--robots=" + robots,
            "--rounds=6",
            "--console",
            AMPLE_LIMIT);

    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    List<String> fates =
        outcome.err().lines().map(line -> line.replaceFirst(".*: light ", "")).toList();
    assertThat(fates)
        .contains("0.0 shot down", "0.5 shot down", "0.5 flew on", "1.0 flew on")
        .doesNotContain("0.0 flew on", "1.0 shot down");
  }
}
