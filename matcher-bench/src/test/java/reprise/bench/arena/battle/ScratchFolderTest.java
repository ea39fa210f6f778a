package reprise.bench.arena.battle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScratchFolderTest {
  /** Exits with one folder open, and asks for another while the JVM shuts down. */
  public static final class Interrupted {
    private Interrupted() {}

    public static void main(String[] args) throws IOException {
      Path open = new ScratchFolder(Interrupted::startLate).path();
      Files.writeString(open.resolve("file"), "text");
      System.exit(0);
    }

    private static void startLate() {
      try {
        System.out.print(new ScratchFolder(() -> {}).path());
      } catch (IOException refused) {
        System.out.print(refused.getMessage());
      }
    }
  }

  @Test
  void aShutdownLeavesNeitherAnOpenFolderNorALateOne(@TempDir Path temporary) throws Exception {
    Process jvm =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                System.getProperty("java.class.path"),
                Interrupted.class.getName())
            .start();

    assertThat(jvm.getInputStream()).asString(StandardCharsets.UTF_8).isEqualTo("interrupted");
    assertThat(jvm.waitFor()).isZero();
    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  void theOwnerStopsWritingBeforeTheFolderGoes() throws IOException {
    List<Path> paths = new ArrayList<>();
    List<Boolean> stillThere = new ArrayList<>();

    try (ScratchFolder folder =
        new ScratchFolder(() -> stillThere.add(Files.exists(paths.get(0))))) {
      paths.add(folder.path());
    }

    assertThat(stillThere).containsExactly(true);
    assertThat(paths.get(0)).doesNotExist();
  }
}
