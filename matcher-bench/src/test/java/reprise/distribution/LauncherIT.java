package reprise.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import reprise.bench.recordings.format.Samples;
import reprise.cli.ExitCode;
import reprise.distribution.Distribution.Outcome;

/** What the distribution does on every JDK, with or without an engine. */
class LauncherIT {
  private static Distribution reprise;

  @BeforeAll
  static void unpack(@TempDir Path scratch) throws IOException {
    reprise = new Distribution(scratch);
  }

  @Test
  void runsFromAPathWithASpace() throws Exception {
    assertThat(reprise.run("--version").out().strip())
        .isEqualTo("reprise " + System.getProperty("reprise.version"));
    assertThat(Path.of(System.getProperty("reprise.home"), "bin", "reprise")).isExecutable();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aTurnPastTheLimitIsRefusedOnASmallHeap(@TempDir Path folder) throws Exception {
    String printed = "x".repeat(17 << 20);
    Map<String, String> records =
        Map.of(
            "<record><r out=\"" + printed + "\"/>",
            "more than 16 MB",
            "{\"stdOut\":\"" + printed + "\"}",
            "more than 16 MB",
            "{\"events\":[" + "{\"a\":{}},".repeat(2_000_000) + "{}]}",
            "more than 200000 JSON tokens");
    for (Map.Entry<String, String> record : records.entrySet()) {
      Files.writeString(folder.resolve("record"), record.getKey());

      Outcome outcome = withHeap("64m", folder, "evaluate", "record");

      assertThat(outcome.status()).as(outcome.err()).isEqualTo(ExitCode.BAD_INPUT);
      assertThat(outcome.err()).hasLineCount(1).contains(record.getValue());
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void runningOutOfMemoryGivesOneLine(@TempDir Path folder) throws Exception {
    String recording = Samples.WALLS.toAbsolutePath().toString();

    Outcome outcome = withHeap("10m", folder, "evaluate", recording, "--gun=default");

    assertThat(outcome.status()).as(outcome.err()).isEqualTo(ExitCode.FAILED);
    assertThat(outcome.err()).hasLineCount(1).contains("out of memory", "JAVA_OPTS=-Xmx");
  }

  private static Outcome withHeap(String size, Path folder, String... arguments) throws Exception {
    Stream<String> launcher = Stream.of("env", "JAVA_OPTS=-Xmx" + size, "reprise");
    return reprise.runProgram(folder, Stream.concat(launcher, Stream.of(arguments)).toList());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  @DisabledForJreRange(minVersion = 24, disabledReason = Distribution.NO_ENGINE)
  void runsFromAFolderWhoseNameEndsInAnExclamationMark(@TempDir Path scratch) throws Exception {
    Distribution loud = Distribution.unpackedIn(Files.createDirectory(scratch.resolve("robots!")));

    Outcome fought =
        loud.run(
            "battle",
            "sample.Fire",
            "sample.Walls",
            "--rounds=1",
            "--seed=1",
            "--record=a.br",
            Distribution.AMPLE_LIMIT);
    Outcome inspected = loud.run("inspect", "a.br", "--shooter=2");

    assertThat(fought.status()).as(fought.err()).isZero();
    assertThat(inspected.status()).as(inspected.err()).isZero();
    assertThat(scratch.toFile().list()).containsExactly("robots!");
  }

  @Test
  @EnabledForJreRange(minVersion = 24)
  void saysWhyTheBundledEngineCannotRunAndWhatToDo() throws Exception {
    Outcome outcome = reprise.run("battle", "sample.Walls", "sample.Crazy");

    assertThat(outcome.status()).isEqualTo(ExitCode.FAILED);
    assertThat(outcome.err())
        .hasLineCount(1)
        .contains("security manager", "JAVA_HOME", "--robocode-home");
  }
}
