package reprise.bench.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import reprise.bench.recordings.evaluate.NamedGun;
import reprise.bench.recordings.evaluate.Scoreboard;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.load.Recording;

/** A folder of recordings whose hit rates are averaged, under the folder's own name. */
public record Corpus(String name, List<Recording> recordings) {
  /** Reads every file through once, so that a bad one is refused before minutes of measuring. */
  public static Corpus in(Path folder, ReadOptions reading) throws IOException {
    List<Recording> recordings = Recording.find(List.of(folder), reading);
    for (Recording recording : recordings) {
      try (RowReader rows = recording.open()) {
        while (rows.next() != null) {
          // Reading is the check.
        }
      }
    }
    Path name = folder.toAbsolutePath().normalize().getFileName();
    return new Corpus(Objects.toString(name, "recordings"), recordings);
  }

  /** Plays the first recording unscored, so that no gun's cost includes the JIT's warm-up. */
  void warmUp(List<NamedGun> guns) throws IOException {
    Scoreboard.run(recordings.subList(0, 1), guns, false);
  }
}
