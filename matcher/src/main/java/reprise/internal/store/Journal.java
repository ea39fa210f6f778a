package reprise.internal.store;

import java.util.ArrayList;
import java.util.List;
import reprise.internal.Angles;

/** The newest frames in 20 bytes each, kept only to be saved. Adding one allocates nothing. */
final class Journal {
  /** More than a duel of 35 rounds has, and than a robot's quota holds at the finest precision. */
  static final int MAX_FRAMES = 50_000;

  /** The longest side of a field whose frames are kept. Robocode's is 5,000. */
  static final int MAX_FIELD = 8191;

  /** A shorter run is over before a bullet arrives. */
  private static final int LEAST_RUN = 30;

  private static final int COLUMNS = 10;
  private static final int X = 0;
  private static final int Y = 1;
  private static final int HEADING = 2;
  private static final int VELOCITY = 3;
  private static final int ENERGY = 4;
  private static final int MY_X = 5;
  private static final int MY_Y = 6;
  private static final int POWER = 7;
  private static final int WIDTH = 8;
  private static final int HEIGHT = 9;

  /** The bit of the width's column that marks the start of a run. */
  private static final int STARTS_RUN = MAX_FIELD + 1;

  private static final double PER_UNIT = 8;
  private static final double PER_RADIAN = (Character.MAX_VALUE + 1) / (2 * Math.PI);
  private static final double PER_SPEED = 1024;
  private static final double PER_ENERGY = 100;

  private final char[] cells;
  private final int capacity;
  private long count;

  Journal(int capacity) {
    this.capacity = Math.min(capacity, MAX_FRAMES);
    cells = new char[this.capacity * COLUMNS];
  }

  void add(Frame frame) {
    if (frame.startsRun && count > 0 && startsRun(count - 1)) {
      count--;
    }
    int row = row(count++);
    cells[row + X] = cell(frame.x * PER_UNIT);
    cells[row + Y] = cell(frame.y * PER_UNIT);
    cells[row + HEADING] = (char) Math.round(frame.headingRadians * PER_RADIAN);
    cells[row + VELOCITY] = (char) Math.round(frame.velocity * PER_SPEED);
    cells[row + ENERGY] = cell(frame.energy * PER_ENERGY);
    cells[row + MY_X] = cell(frame.myX * PER_UNIT);
    cells[row + MY_Y] = cell(frame.myY * PER_UNIT);
    cells[row + WIDTH] = (char) (frame.fieldWidth | (frame.startsRun ? STARTS_RUN : 0));
    cells[row + HEIGHT] = (char) frame.fieldHeight;
    onFired(frame.power);
  }

  /** Notes a shot in the newest frame. */
  void onFired(double power) {
    if (count > 0) {
      cells[row(count - 1) + POWER] = cell(power * PER_ENERGY);
    }
  }

  /** Returns the runs that are worth saving, the oldest first. */
  List<Run> runs() {
    List<Run> runs = new ArrayList<>();
    long first = Math.max(0, count - capacity);
    for (long end = first + 1; end <= count; end++) {
      if (end == count || startsRun(end)) {
        if (end - first >= LEAST_RUN) {
          runs.add(new Run(first, (int) (end - first)));
        }
        first = end;
      }
    }
    return runs;
  }

  private boolean startsRun(long frame) {
    return (cells[row(frame) + WIDTH] & STARTS_RUN) != 0;
  }

  private int row(long frame) {
    return (int) (frame % capacity) * COLUMNS;
  }

  private static char cell(double value) {
    return (char) Math.max(0, Math.min(Character.MAX_VALUE, Math.round(value)));
  }

  /** Frames with no break between them, by their ticks from 0. It lasts until the next is added. */
  final class Run {
    final int ticks;
    private final int firstRow;

    private Run(long first, int ticks) {
      firstRow = row(first);
      this.ticks = ticks;
    }

    int fieldWidth() {
      return at(0, WIDTH) & MAX_FIELD;
    }

    int fieldHeight() {
      return at(0, HEIGHT);
    }

    double x(int tick) {
      return at(tick, X) / PER_UNIT;
    }

    double y(int tick) {
      return at(tick, Y) / PER_UNIT;
    }

    double headingRadians(int tick) {
      return at(tick, HEADING) / PER_RADIAN;
    }

    double turnRadians(int tick) {
      return Angles.relative(headingRadians(tick) - headingRadians(tick - 1));
    }

    double velocity(int tick) {
      return (short) at(tick, VELOCITY) / PER_SPEED;
    }

    double energy(int tick) {
      return at(tick, ENERGY) / PER_ENERGY;
    }

    double myX(int tick) {
      return at(tick, MY_X) / PER_UNIT;
    }

    double myY(int tick) {
      return at(tick, MY_Y) / PER_UNIT;
    }

    double power(int tick) {
      return at(tick, POWER) / PER_ENERGY;
    }

    private char at(int tick, int column) {
      int row = firstRow + tick * COLUMNS;
      return cells[(row < cells.length ? row : row - cells.length) + column];
    }
  }
}
