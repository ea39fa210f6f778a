package reprise.bench.fit.gun;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import reprise.bench.recordings.format.GunHeat;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.load.Recording;

/**
 * The start of a recording, in memory.
 *
 * @param robot the file's name: recordings of one name are taken to be of one robot
 * @param powers by row, that of the shot aimed from it, or 0
 */
public record RecordedDuel(String robot, List<Row> rows, List<Double> powers) {
  /** About 35 rounds, so that no robot outweighs the others by its long recording. */
  private static final int MOST_ROWS = 32_000;

  /** Reads a recording. */
  public static RecordedDuel of(Recording recording) throws IOException {
    List<Row> rows = new ArrayList<>();
    try (RowReader reader = recording.open()) {
      for (Row row = reader.next(); row != null && rows.size() < MOST_ROWS; row = reader.next()) {
        rows.add(row);
      }
    }
    GunHeat heat = new GunHeat();
    List<Double> powers = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      boolean followed = i + 1 < rows.size() && rows.get(i + 1).follows(rows.get(i));
      powers.add(followed ? heat.powerFired(rows.get(i), rows.get(i + 1)) : 0);
    }
    return new RecordedDuel(recording.shortName(), rows, powers);
  }

  /** Returns how many shots were fired. */
  public long shots() {
    return powers.stream().filter(power -> power > 0).count();
  }
}
