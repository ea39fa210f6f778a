package reprise.bench.recordings.inspect;

import java.util.Arrays;
import reprise.bench.recordings.format.Turn;

/** One robot in each frame of a round, up to the frame of its death. What is not known is NaN. */
final class RobotPath {
  /** What a frame holds. */
  enum Value {
    X(0),
    Y(1),
    HEADING_RADIANS(2),
    GUN_HEADING_RADIANS(3),
    VELOCITY(4),
    ENERGY(5);

    private final int column;

    Value(int column) {
      this.column = column;
    }
  }

  private static final int VALUES = Value.values().length;

  private double[] values = new double[VALUES];
  private int size;
  private boolean dead;

  void add(Turn.Robot robot) {
    append(
        robot.x(),
        robot.y(),
        robot.headingRadians(),
        robot.gunHeadingRadians(),
        robot.velocity(),
        Math.max(0, robot.energy()));
  }

  /** Ends the path with one more frame where it stands, unless the newest shows the death. */
  void die(boolean shown) {
    dead = true;
    if (!shown && size > 0) {
      append(Arrays.copyOfRange(values, (size - 1) * VALUES, size * VALUES));
      values[(size - 1) * VALUES + Value.ENERGY.column] = 0;
    }
  }

  boolean dead() {
    return dead;
  }

  int size() {
    return size;
  }

  /** The frames that it lived through. */
  int livedFrames() {
    return dead ? Math.max(0, size - 1) : size;
  }

  double get(Value value, int frame) {
    return values[frame * VALUES + value.column];
  }

  double x(int frame) {
    return get(Value.X, frame);
  }

  double y(int frame) {
    return get(Value.Y, frame);
  }

  private void append(double... frame) {
    if (size * VALUES == values.length) {
      values = Arrays.copyOf(values, (size + 1 + size / 4) * VALUES);
    }
    System.arraycopy(frame, 0, values, size++ * VALUES, VALUES);
  }
}
