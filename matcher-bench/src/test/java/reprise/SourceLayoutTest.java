package reprise;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every package of the three modules says what its job is. */
class SourceLayoutTest {
  private static final List<String> MODULES = List.of("matcher", "robot", "matcher-bench");
  private static final String PACKAGE_INFO = "package-info.java";

  @Test
  void everyPackageHasAPackageInfo() throws IOException {
    List<Path> missing =
        sources().stream()
            .map(file -> file.resolveSibling(PACKAGE_INFO))
            .distinct()
            .filter(Files::notExists)
            .toList();

    assertThat(missing).as("missing files").isEmpty();
  }

  private static List<Path> sources() throws IOException {
    List<Path> sources = new ArrayList<>();
    for (String module : MODULES) {
      try (Stream<Path> files = Files.walk(Path.of("..", module, "src", "main", "java"))) {
        files.filter(file -> file.toString().endsWith(".java")).forEach(sources::add);
      }
    }
    return sources;
  }
}
