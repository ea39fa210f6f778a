package reprise.tactics.internal.surf;

import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.steer.Orbit;
import reprise.tactics.internal.world.PlannedPath;

/**
 * A path through the waves: a command for each tick from now on, and how far it has come after each
 * stage. A stage lasts until its wave has passed, and a last one until the horizon.
 *
 * <p>A command is a <em>drive</em>, which is a way round and whether to go or to brake, and a
 * <em>style</em>, which is how far to lean outwards and how early to turn from a wall.
 */
final class Course {
  static final int MOST_WAVES = 3;
  static final int MOST_TICKS = PlannedPath.TICKS;

  /** The units outwards for each unit along the circle. */
  private static final double[] LEANS = {-1.2, -0.4, -0.15, 0, 0.15, 0.3, 0.55, 1, 2.5};

  private static final double[] STICKS = {Orbit.STICK, 90, 30};

  static final int STYLES = LEANS.length * STICKS.length;

  /** The bits of a drive. */
  static final int GO = 1;

  static final int CLOCKWISE = 2;
  static final int DRIVES = 4;

  /** A row for each command: its way clockwise and outwards, its stick and its speed. */
  private static final int ROW = 4;

  private static final double[] MEANINGS = new double[STYLES * DRIVES * ROW];

  static {
    for (int command = 0; command < STYLES * DRIVES; command++) {
      double lean = LEANS[command / DRIVES % LEANS.length];
      double along = 1 / Math.sqrt(1 + lean * lean);
      MEANINGS[command * ROW] = (command & CLOCKWISE) == 0 ? -along : along;
      MEANINGS[command * ROW + 1] = lean * along;
      MEANINGS[command * ROW + 2] = STICKS[command / DRIVES / LEANS.length];
      MEANINGS[command * ROW + 3] = (command & GO) * Physics.MAX_SPEED;
    }
  }

  /** Each is its style times {@link #DRIVES}, plus its drive. */
  final byte[] commands = new byte[MOST_TICKS];

  /** At the start, and after each stage. */
  final Waypoint[] marks = new Waypoint[MOST_WAVES + 2];

  double cost;

  Course() {
    for (int mark = 0; mark < marks.length; mark++) {
      marks[mark] = new Waypoint();
    }
  }

  /** Has an orbit find the direction of a tick's command, and returns the speed to ask for. */
  double aim(int tick, Orbit orbit, Body body) {
    int row = commands[tick] * ROW;
    orbit.aim(body, MEANINGS[row], MEANINGS[row + 1], MEANINGS[row + 2]);
    return MEANINGS[row + 3];
  }

  /** Returns the first tick of a span whose command differs from another course's, or its end. */
  int firstDifference(Course other, int from, int to) {
    int tick = from;
    while (tick < to && commands[tick] == other.commands[tick]) {
      tick++;
    }
    return tick;
  }

  /** Drops the command of the tick that has gone by. */
  void advance() {
    System.arraycopy(commands, 1, commands, 0, MOST_TICKS - 1);
  }

  void copyCommands(Course other) {
    System.arraycopy(other.commands, 0, commands, 0, MOST_TICKS);
  }

  /** Exchanges the marks after some stages with another course's. */
  void swapMarks(Course other, int firstStage, int lastStage) {
    for (int mark = firstStage + 1; mark <= lastStage + 1; mark++) {
      Waypoint own = marks[mark];
      marks[mark] = other.marks[mark];
      other.marks[mark] = own;
    }
  }
}
