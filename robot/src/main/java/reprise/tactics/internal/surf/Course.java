package reprise.tactics.internal.surf;

import java.util.Arrays;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.steer.Drive;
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

  /** Each is its style times {@link #DRIVES}, plus its drive. */
  final byte[] commands = new byte[MOST_TICKS];

  /** At the start, and after each stage. */
  final Waypoint[] marks = new Waypoint[MOST_WAVES + 2];

  double cost;

  Course() {
    Arrays.setAll(marks, mark -> new Waypoint());
  }

  /** Writes the order of a tick. */
  void steer(int tick, Orbit orbit, Body body, Drive drive) {
    int command = commands[tick];
    int style = command / DRIVES;
    orbit.steer(
        body,
        (command & CLOCKWISE) == 0 ? -1 : 1,
        LEANS[style % LEANS.length],
        (command & GO) * Physics.MAX_SPEED,
        STICKS[style / LEANS.length],
        drive);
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
