package reprise.bench.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
  }
}
