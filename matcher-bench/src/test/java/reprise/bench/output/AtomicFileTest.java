package reprise.bench.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import reprise.bench.BadInputException;

class AtomicFileTest {
  @TempDir Path directory;

  @Test
  void replacesTheTargetOnlyOnCommit() throws IOException {
    Path target = Files.writeString(directory.resolve("result"), "old");

    try (AtomicFile file = new AtomicFile(target)) {
      Files.writeString(file.draft(), "abandoned");
    }
    assertThat(target).hasContent("old");
    assertThat(directory.toFile().list()).containsExactly("result");

    try (AtomicFile file = new AtomicFile(target)) {
      Files.writeString(file.draft(), "new");
      file.commit();
    }
    assertThat(target).hasContent("new");
  }

  @Test
  void refusesAPlaceThatCannotTakeAFile() {
    assertThatThrownBy(() -> new AtomicFile(directory)).hasMessageContaining("not a regular file");
    assertThatThrownBy(() -> new AtomicFile(directory.resolve("missing/result")))
        .hasMessageContaining("its directory does not exist");
    Path tooLong = directory.resolve("x".repeat(300));
    assertThatThrownBy(() -> new AtomicFile(tooLong))
        .hasMessageStartingWith("cannot write " + tooLong);
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it needs a place that even root cannot write")
  void namesTheUsersPathAndNotTheDraft() {
    assertThatThrownBy(() -> new AtomicFile(Path.of("/proc/result")))
        .isInstanceOf(BadInputException.class)
        .hasMessageMatching("cannot write /proc/result: [a-z ]+");
    assertThatThrownBy(() -> new Folder(Path.of("/proc/my/results")))
        .isInstanceOf(BadInputException.class)
        .hasMessageMatching("cannot write into /proc/my/results: [a-z ]+");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aReplacedFileKeepsItsPermissions() throws IOException {
    Path target = Files.writeString(directory.resolve("result"), "old");
    Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rw--w----"));

    new Folder(directory).write("result", "new");

    assertThat(target).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(target)))
        .isEqualTo("rw--w----");
  }
}
