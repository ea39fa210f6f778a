package reprise.bench.speed.peers;

import it.unimi.dsi.fastutil.booleans.BooleanArrayList;
import it.unimi.dsi.fastutil.bytes.ByteArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.format.GunHeat;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.RowReader;
import reprise.internal.features.Features;
import reprise.internal.model.Model;
import reprise.internal.scan.Track;
import reprise.physics.Physics;

/** A recording in memory, with all that a contestant needs of a frame worked out beforehand. */
public final class RecordedFrames {
  /** Stands for the enemy's energy, since a disabled enemy gives a gun no frame and no work. */
  static final double ENERGY = 100;

  final DoubleArrayList velocities = new DoubleArrayList();
  final DoubleArrayList turns = new DoubleArrayList();
  final BooleanArrayList wallContacts = new BooleanArrayList();
  final BooleanArrayList afterBreak = new BooleanArrayList();
  final List<Scene> scenes = new ArrayList<>();

  private final ByteArrayList levels = new ByteArrayList();
  private final Track track = new Track(Physics.CLASSIC);
  private final Features features = new Features(track);
  private final GunHeat heat = new GunHeat();
  private double power = Physics.MAX_POWER;

  /**
   * What a gun knows at a frame.
   *
   * @param opening the row before, if a break comes before that
   * @param fired whether a shot was fired since the row before
   * @param power that of the latest shot
   */
  record Scene(
      Row row, @Nullable Row opening, boolean fired, double power, int direction, int side) {}

  /** Reads up to {@code most} frames, and their scenes and features if the contestant uses them. */
  public RecordedFrames(RowReader rows, int most, ContestantKind kind) throws IOException {
    boolean broken = true;
    Row before = rows.next();
    Row row;
    while (before != null && size() < most && (row = rows.next()) != null) {
      if (row.follows(before)) {
        velocities.add(row.velocity());
        turns.add(row.turnRadiansSince(before));
        wallContacts.add(row.field().touchesWall(row.x(), row.y()));
        afterBreak.add(broken);
        if (!kind.hasWindow()) {
          describe(before, row, broken);
        }
      }
      broken = !row.follows(before);
      before = row;
    }
  }

  public int size() {
    return velocities.size();
  }

  void copyFeatures(int index, int[] out) {
    for (int feature = 0; feature < Features.SEARCHED; feature++) {
      out[feature] = levels.getByte(index * Features.SEARCHED + feature) & 0xFF;
    }
  }

  private void describe(Row before, Row row, boolean broken) {
    if (broken) {
      track.newRound(row.field().width(), row.field().height());
      scan(before);
    }
    double fired = heat.powerFired(before, row);
    if (fired > 0) {
      power = fired;
      features.onFired(power);
    }
    scan(row);
    scenes.add(
        new Scene(
            row, broken ? before : null, fired > 0, power, features.direction(), features.side()));
    int[] point = new int[Features.SEARCHED];
    Model.KNN.toPoint(features.values(), point);
    for (int level : point) {
      levels.add((byte) level);
    }
  }

  private void scan(Row row) {
    track.scan(
        row.tick(),
        row.shooterX(),
        row.shooterY(),
        row.x(),
        row.y(),
        row.headingRadians(),
        row.velocity(),
        ENERGY,
        features);
  }
}
