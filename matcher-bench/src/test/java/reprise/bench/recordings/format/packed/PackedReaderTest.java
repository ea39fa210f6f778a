package reprise.bench.recordings.format.packed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.Samples;
import reprise.bench.recordings.format.load.Recording;

class PackedReaderTest {
  @Test
  void packingKeepsTheMovementAndTheShots() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    Packer.pack(Recording.of(Samples.WALLS, ReadOptions.STANDARD), packed);

    List<Row> rows = Samples.rows(new PackedReader(new ByteArrayInputStream(packed.toByteArray())));

    List<Row> original = Samples.rows(Samples.WALLS);
    assertThat(rows).hasSameSizeAs(original);
    assertStartsLike(rows, original);
  }

  @Test
  void theBundledRecordingIsTheLongBattleOfCigaret() throws IOException {
    List<Row> rows = Samples.rows(Recording.bundled().open());

    assertThat(rows).hasSize(1_016_470);
    assertStartsLike(rows, Samples.rows(Samples.CIGARET));
  }

  private static void assertStartsLike(List<Row> rows, List<Row> original) {
    for (int i = 0; i < original.size(); i++) {
      Row row = rows.get(i);
      Row truth = original.get(i);
      assertThat(row.round()).isEqualTo(truth.round());
      assertThat(row.tick()).isEqualTo(truth.tick());
      assertThat(Math.hypot(row.x() - truth.x(), row.y() - truth.y()))
          .isLessThanOrEqualTo(Packer.MAX_POSITION_ERROR);
      assertThat(row.velocity()).isCloseTo(truth.velocity(), within(0.00051));
      assertThat(row.turnRadiansSince(truth)).isCloseTo(0, within(0.005));
      assertThat(row.energy()).isEqualTo(truth.energy());
      assertThat(row.shooterX()).isCloseTo(truth.shooterX(), within(0.01));
      assertThat(row.shooterY()).isCloseTo(truth.shooterY(), within(0.01));
      assertThat(row.shooterGunHeat()).isEqualTo(truth.shooterGunHeat());
    }
  }
}
