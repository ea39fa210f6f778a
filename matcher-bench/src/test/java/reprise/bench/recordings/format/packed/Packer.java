package reprise.bench.recordings.format.packed;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.zip.GZIPOutputStream;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.load.Recording;

/** Writes a gapless recording of the standard field in the form of {@link PackedColumn}. */
final class Packer {
  static final double MAX_POSITION_ERROR = 0.1;

  private Packer() {}

  /** Packs the CSV file named first into the file named second. */
  public static void main(String[] args) throws IOException {
    pack(
        Recording.of(Path.of(args[0]), ReadOptions.STANDARD),
        Files.newOutputStream(Path.of(args[1])));
  }

  static void pack(Recording recording, OutputStream packed) throws IOException {
    try (RowReader reader = recording.open();
        DataOutputStream out = new DataOutputStream(new GZIPOutputStream(packed))) {
      List<Row> round = new ArrayList<>();
      for (Row row = reader.next(); row != null; row = reader.next()) {
        if (!round.isEmpty() && !row.follows(round.get(round.size() - 1))) {
          write(round, out);
          round.clear();
        }
        round.add(row);
      }
      write(round, out);
      out.writeInt(0);
    }
  }

  private static void write(List<Row> rows, DataOutputStream out) throws IOException {
    Map<PackedColumn, int[]> columns = new EnumMap<>(PackedColumn.class);
    putChanges(columns, PackedColumn.VELOCITY, rows, Row::velocity);
    putChanges(columns, PackedColumn.ENERGY, rows, Row::energy);
    putChanges(columns, PackedColumn.SHOOTER_X, rows, Row::shooterX);
    putChanges(columns, PackedColumn.SHOOTER_Y, rows, Row::shooterY);
    putChanges(columns, PackedColumn.SHOOTER_GUN_HEAT, rows, Row::shooterGunHeat);
    putPath(columns, rows);
    out.writeInt(rows.size());
    byte[] plane = new byte[rows.size()];
    for (int[] values : columns.values()) {
      for (int shift = 24; shift >= 0; shift -= 8) {
        for (int i = 0; i < plane.length; i++) {
          plane[i] = (byte) (((values[i] << 1) ^ (values[i] >> 31)) >>> shift);
        }
        out.write(plane);
      }
    }
  }

  private static void putChanges(
      Map<PackedColumn, int[]> columns,
      PackedColumn column,
      List<Row> rows,
      ToDoubleFunction<Row> value) {
    int[] changes = new int[rows.size()];
    int before = 0;
    for (int i = 0; i < changes.length; i++) {
      changes[i] = steps(column, value.applyAsDouble(rows.get(i))) - before;
      before += changes[i];
    }
    columns.put(column, changes);
  }

  /** Each turn is rounded by itself, so that turns that were equal stay equal. */
  private static void putPath(Map<PackedColumn, int[]> columns, List<Row> rows) {
    int[] turns = new int[rows.size()];
    int[] xs = new int[rows.size()];
    int[] ys = new int[rows.size()];
    int headingSteps = 0;
    double x = 0;
    double y = 0;
    for (int i = 0; i < turns.length; i++) {
      Row row = rows.get(i);
      double turn = i == 0 ? row.headingRadians() : row.turnRadiansSince(rows.get(i - 1));
      turns[i] = steps(PackedColumn.HEADING, turn);
      headingSteps += turns[i];
      double heading = headingSteps / PackedColumn.HEADING.stepsPerUnit;
      double velocity =
          steps(PackedColumn.VELOCITY, row.velocity()) / PackedColumn.VELOCITY.stepsPerUnit;
      x += velocity * Math.sin(heading);
      y += velocity * Math.cos(heading);
      if (Math.hypot(x - row.x(), y - row.y()) > MAX_POSITION_ERROR
          || row.field().touchesWall(row.x(), row.y())
          || row.field().touchesWall(x, y)) {
        xs[i] = steps(PackedColumn.X, row.x());
        ys[i] = steps(PackedColumn.Y, row.y());
        x = xs[i] / PackedColumn.X.stepsPerUnit;
        y = ys[i] / PackedColumn.Y.stepsPerUnit;
      }
    }
    columns.put(PackedColumn.HEADING, turns);
    columns.put(PackedColumn.X, xs);
    columns.put(PackedColumn.Y, ys);
  }

  private static int steps(PackedColumn column, double value) {
    return (int) Math.round(value * column.stepsPerUnit);
  }
}
