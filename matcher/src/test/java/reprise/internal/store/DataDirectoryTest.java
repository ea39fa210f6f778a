package reprise.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.util.IntSummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataDirectoryTest {
  @TempDir File folder;

  @Test
  void aFieldOfTwelveHundredFitsThoughEachTakesAllThatItMay() throws IOException {
    DataDirectory directory = new DataDirectory(folder);
    var sizes = new IntSummaryStatistics();
    for (int enemy = 0; enemy < 1200; enemy++) {
      File file = directory.fileOf("a.Bot" + enemy, false);
      sizes.accept((int) Math.min(500, directory.fairBytes(file, 200_000 - sizes.getSum(), 1200)));
      directory.onWritten(file);
    }

    assertThat(sizes.getSum()).isLessThanOrEqualTo(200_000);
    assertThat(sizes.getMin()).isEqualTo(160);
    assertThat(sizes.getMax()).isEqualTo(500);
  }

  /** Users have files of these names. The hash is FNV-1a's published one for "foobar". */
  @Test
  void aHashedNameStaysTheSame() throws IOException {
    DataDirectory directory = new DataDirectory(folder);
    directory.onWritten(new File(folder, "FOOBAR.gun"));

    assertThat(directory.fileOf("foobar", false)).hasName("foobar~85944171f73967e8.gun");
  }
}
