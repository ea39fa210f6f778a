package reprise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static reprise.cli.Distribution.AMPLE_LIMIT;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import reprise.cli.Distribution.Outcome;

/** The README's robot, built as the docs say and fought in the real engine. */
@DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
class ReadmeIT {
  @Test
  void theRobotCompilesAndHitsSpinBot(@TempDir Path scratch) throws Exception {
    var reprise = new Distribution(scratch);
    String readme = Files.readString(reprise.home().resolve("README.md"));
    Path source = scratch.resolve("Sniper.java");
    Files.writeString(source, readme.split("```java", 2)[1].split("```", 2)[0]);
    Path mine = Files.createDirectory(scratch.resolve("mine"));
    reprise.unpackLibrary(mine);
    reprise.compile(source, mine);

    Outcome outcome =
        reprise.run(
            "battle",
            "my.Sniper",
            "sample.SpinBot",
            "--robots",
            mine,
            "--rounds=5",
            AMPLE_LIMIT,
            "--json");

    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    assertThat(outcome.json().at("/robots/0/hitPercent").asDouble()).isGreaterThan(40);
  }
}
