package reprise.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static reprise.cli.Distribution.AMPLE_LIMIT;

import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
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
    Path library = jar(reprise.home().resolve("lib"), "matcher-\\d.*");
    try (var zip = FileSystems.newFileSystem(library);
        Stream<Path> entries = Files.walk(zip.getPath("reprise"))) {
      for (Path entry : entries.toList()) {
        Files.copy(entry, mine.resolve(entry.toString()));
      }
    }
    String classPath =
        mine + File.pathSeparator + jar(reprise.home().resolve("engine"), "robocode\\.api.*");
    String[] javac = {"--release", "8", "-cp", classPath, "-d", mine.toString(), source.toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();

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

  private static Path jar(Path directory, String pattern) throws Exception {
    try (Stream<Path> files = Files.list(directory)) {
      List<Path> found =
          files.filter(file -> file.getFileName().toString().matches(pattern)).toList();
      assertThat(found).hasSize(1);
      return found.get(0);
    }
  }
}
