package reprise.bench.recordings.format.packed;

import static reprise.bench.recordings.format.packed.PackedColumn.ENERGY;
import static reprise.bench.recordings.format.packed.PackedColumn.HEADING;
import static reprise.bench.recordings.format.packed.PackedColumn.SHOOTER_GUN_HEAT;
import static reprise.bench.recordings.format.packed.PackedColumn.SHOOTER_X;
import static reprise.bench.recordings.format.packed.PackedColumn.SHOOTER_Y;
import static reprise.bench.recordings.format.packed.PackedColumn.VELOCITY;
import static reprise.bench.recordings.format.packed.PackedColumn.X;
import static reprise.bench.recordings.format.packed.PackedColumn.Y;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.RowReader;

/** Streams the packed form that {@link PackedColumn} describes, a round at a time. */
public final class PackedReader implements RowReader {
  private static final double FULL_TURN = 2 * Math.PI;

  private final DataInputStream in;
  private final Map<PackedColumn, int[]> columns = new EnumMap<>(PackedColumn.class);
  private int round = -1;
  private int rows;
  private int index;
  private double x;
  private double y;

  public PackedReader(InputStream packed) throws IOException {
    in = new DataInputStream(new GZIPInputStream(packed, 1 << 16));
  }

  @Override
  public @Nullable Row next() throws IOException {
    if (index == rows && !readRound()) {
      return null;
    }
    double velocity = value(VELOCITY);
    double heading = value(HEADING);
    if (value(X) == 0) {
      x += velocity * Math.sin(heading);
      y += velocity * Math.cos(heading);
    } else {
      x = value(X);
      y = value(Y);
    }
    Row row =
        new Row(
            Field.STANDARD,
            round,
            index + 1,
            x,
            y,
            heading - FULL_TURN * Math.floor(heading / FULL_TURN),
            velocity,
            value(ENERGY),
            value(SHOOTER_X),
            value(SHOOTER_Y),
            value(SHOOTER_GUN_HEAT),
            Double.NaN);
    index++;
    return row;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private double value(PackedColumn column) {
    return Objects.requireNonNull(columns.get(column))[index] / column.stepsPerUnit;
  }

  private boolean readRound() throws IOException {
    index = 0;
    rows = in.readInt();
    round++;
    byte[] plane = new byte[rows];
    for (PackedColumn column : PackedColumn.values()) {
      int[] values = new int[rows];
      for (int b = 0; b < Integer.BYTES; b++) {
        in.readFully(plane);
        for (int i = 0; i < rows; i++) {
          values[i] = values[i] << 8 | (plane[i] & 0xff);
        }
      }
      for (int i = 0; i < rows; i++) {
        int change = (values[i] >>> 1) ^ -(values[i] & 1);
        values[i] = i == 0 || column == X || column == Y ? change : values[i - 1] + change;
      }
      columns.put(column, values);
    }
    return rows > 0;
  }
}
