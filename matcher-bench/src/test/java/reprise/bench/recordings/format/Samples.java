package reprise.bench.recordings.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import reprise.bench.recordings.format.load.Recording;

/** The trimmed recordings that tests read. */
public final class Samples {
  public static final Path FOLDER = Path.of("src/test/resources/recordings");
  public static final Path RECORDS = Path.of("src/test/resources/records");
  public static final Path RELEASED = Path.of("src/test/resources/released");
  public static final Path WALLS = FOLDER.resolve("sample.Walls.csv.gz");
  public static final Path SPIN_BOT = FOLDER.resolve("sample.SpinBot.csv.gz");
  public static final Path CIGARET = FOLDER.resolve("cx.mini.Cigaret_1.31TC.csv.gz");

  private Samples() {}

  public static List<Row> rows(Path file) throws IOException {
    return rows(Recording.of(file, ReadOptions.STANDARD).open());
  }

  public static List<Row> rows(RowReader reader) throws IOException {
    try (reader) {
      List<Row> rows = new ArrayList<>();
      for (Row row = reader.next(); row != null; row = reader.next()) {
        rows.add(row);
      }
      return rows;
    }
  }
}
