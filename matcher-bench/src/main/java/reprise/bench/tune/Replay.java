package reprise.bench.tune;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.evaluate.Evaluation;
import reprise.bench.recordings.evaluate.NamedGun;
import reprise.bench.recordings.evaluate.Score;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.load.Recording;

/**
 * A recording to score many guns on. Reading one takes longer than most guns do.
 *
 * @param rows all of its rows, or none if they did not fit in memory
 */
record Replay(Recording recording, List<Row> rows, boolean anyPower) {
  Score score(NamedGun gun) throws IOException {
    try (RowReader reader = rows.isEmpty() ? recording.open() : reader(rows.iterator())) {
      return Evaluation.run(recording.name(), reader, gun, anyPower);
    }
  }

  private static RowReader reader(Iterator<Row> rows) {
    return new RowReader() {
      @Override
      public @Nullable Row next() {
        return rows.hasNext() ? rows.next() : null;
      }

      @Override
      public void close() {}
    };
  }
}
