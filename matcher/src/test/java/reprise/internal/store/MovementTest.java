package reprise.internal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.Recording;
import reprise.Recording.Row;
import reprise.internal.Angles;
import reprise.physics.Physics;

class MovementTest {
  private static final int RELOAD_TICKS = 16;

  /** The recordings' shooter stands still, so this one circles. */
  private static double myX(Row row) {
    return 400 + 300 * Math.sin(row.tick() / 50.0);
  }

  private static double power(Row row) {
    return row.tick() % RELOAD_TICKS == 0 ? 0.5 + row.round() % 3 : 0;
  }

  private static Journal journalOf(List<Row> rows, int capacity) {
    Journal journal = new Journal(capacity);
    Frame frame = new Frame();
    frame.fieldWidth = 800;
    frame.fieldHeight = 600;
    for (Row row : rows) {
      frame.startsRun = row.tick() == 1;
      frame.x = row.x();
      frame.y = row.y();
      frame.headingRadians = row.heading();
      frame.velocity = row.velocity();
      frame.energy = row.energy();
      frame.myX = myX(row);
      frame.myY = row.myY();
      frame.power = power(row);
      journal.add(frame);
    }
    return journal;
  }

  /**
   * The last case is a classic robot under the other platform's rules, which nudges make up for.
   */
  @ParameterizedTest
  @CsvSource({
    Recording.CRAZY + ",ROUGH,CLASSIC,30",
    Recording.FLOOD_MINI + ",ROUGH,CLASSIC,30",
    Recording.FLOOD_MINI + ",FAIR,CLASSIC,16",
    Recording.WALLS + ",CLOSE,CLASSIC,10",
    Recording.FLOOD_MINI + ",FINE,CLASSIC,10",
    Recording.CRAZY + ",FINE,TANK_ROYALE,16"
  })
  void everyFrameComesBackWithinItsTolerance(
      String robot, Fidelity fidelity, Physics physics, double units) {
    List<Row> rows = Recording.read(robot);
    Coder coder = Coder.writer(100_000);
    MovementWriter.write(coder, journalOf(rows, rows.size()).runs(), fidelity, physics);
    assertHolds(Coder.reader(coder.finish()), rows, fidelity, units);
  }

  /** Its tolerances were no wider than today's rough ones. */
  @Test
  void aFileOfVersion1HoldsTheSameMovementAsEver() throws IOException {
    List<Row> rows =
        Recording.read(Recording.FLOOD_MINI).stream().filter(row -> row.round() < 3).toList();
    try (var in = getClass().getResourceAsStream("/saved/version-1-movement.gun")) {
      Coder coder = Coder.reader(Envelope.open(in));
      SavedWeights.read(coder, List.of());
      assertHolds(coder, rows, Fidelity.ROUGH, 30);
    }
  }

  private static void assertHolds(Coder coder, List<Row> rows, Fidelity fidelity, double units) {
    MovementReader reader = new MovementReader(coder, rows.size() + 1);
    Frame frame = reader.frame();
    for (Row row : rows) {
      assertThat(reader.next()).isTrue();
      assertThat(frame.startsRun).isEqualTo(row.tick() == 1);
      assertThat(Math.hypot(frame.x - row.x(), frame.y - row.y())).isLessThan(units);
      assertThat(frame.velocity).isCloseTo(row.velocity(), within(fidelity.speed + 0.001));
      assertThat(Math.abs(Angles.relative(frame.headingRadians - row.heading())))
          .isLessThan(fidelity.headingRadians + 1e-4);
      assertThat(frame.myX).isCloseTo(myX(row), within(fidelity.myPlace + 0.1));
      assertThat(frame.myY).isCloseTo(row.myY(), within(fidelity.myPlace + 0.1));
      assertThat(frame.energy)
          .isCloseTo(row.energy(), within(0.51 * (1 << fidelity.energyExponent)));
      assertThat(frame.power > 0).isEqualTo(power(row) > 0);
      assertThat(frame.power).isCloseTo(power(row), within(0.1 * fidelity.powerSteps + 1e-9));
    }
    assertThat(reader.next()).isFalse();
  }

  @Test
  void aFullJournalKeepsTheNewestFrames() {
    List<Row> rows = Recording.oscillator(250);
    Journal.Run run = journalOf(rows, 100).runs().get(0);
    assertThat(run.ticks).isEqualTo(100);
    for (int tick = 0; tick < run.ticks; tick++) {
      assertThat(run.x(tick)).isCloseTo(rows.get(150 + tick).x(), within(0.07));
    }
  }
}
