package reprise.bench.tune;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SavedRunTest {
  /** Users keep such files, so never write this one again. */
  @Test
  void aFileOfVersion1OpensWhole() throws IOException {
    assertThat(SavedRun.read(Path.of("src/test/resources/tune/version-1.tune.json")))
        .isEqualTo(
            new SavedRun(
                1,
                "my.Gun",
                List.of(new Constant("scatter", false, 2, 0, 10)),
                "5d41402abc4b2a76",
                1,
                "7d793037a0760186",
                List.of(new SavedRun.Trial(1, List.of(6.5), 31.25))));
  }
}
