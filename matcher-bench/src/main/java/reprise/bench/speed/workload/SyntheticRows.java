package reprise.bench.speed.workload;

import java.util.SplittableRandom;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.RowReader;

/** The endless rows of a made-up {@link Input}, in rounds of a usual length. */
final class SyntheticRows implements RowReader {
  private static final int ROUND_TICKS = 1000;
  private static final double MAX_VELOCITY = 8;
  private static final double MAX_TURN_RADIANS = Math.toRadians(10);

  /** The shooter fires power 3 as often as it can. */
  private static final int RELOAD_TICKS = 16;

  private static final double COOLING_RATE = 0.1;
  private static final Field FIELD = Field.STANDARD;

  private final Input input;
  private final SplittableRandom random = new SplittableRandom(1);
  private int round;
  private int tick;
  private double x = 600;
  private double y = 400;
  private double headingRadians;

  SyntheticRows(Input input) {
    this.input = input;
  }

  @Override
  public Row next() {
    if (tick == ROUND_TICKS) {
      round++;
      tick = 0;
    }
    tick++;
    double velocity = 0;
    if (input == Input.PERIOD_TWO) {
      velocity = tick % 2 == 0 ? 0.5 : -0.5;
    } else if (input == Input.NOISE) {
      velocity = random.nextDouble(-MAX_VELOCITY, MAX_VELOCITY);
      headingRadians += random.nextDouble(-MAX_TURN_RADIANS, MAX_TURN_RADIANS) + 2 * Math.PI;
      headingRadians %= 2 * Math.PI;
    }
    x = inside(x + velocity * Math.sin(headingRadians), FIELD.width());
    y = inside(y + velocity * Math.cos(headingRadians), FIELD.height());
    double gunHeat = (RELOAD_TICKS - 1 - tick % RELOAD_TICKS) * COOLING_RATE;
    return new Row(
        FIELD, round, tick, x, y, headingRadians, velocity, 100, 100, 100, gunHeat, Double.NaN);
  }

  @Override
  public void close() {}

  private static double inside(double position, double side) {
    return Math.max(Field.ROBOT_HALF_SIDE, Math.min(side - Field.ROBOT_HALF_SIDE, position));
  }
}
