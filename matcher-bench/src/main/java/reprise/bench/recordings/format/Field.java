package reprise.bench.recordings.format;

import reprise.gun.Platform;
import reprise.physics.Physics;

/** A battlefield: its size, in the engine's units, and the game that is played on it. */
public record Field(double width, double height, Platform platform) {
  /** The field of a recording that does not state its own. */
  public static final Field STANDARD = new Field(800, 600);

  /** Half the side of a robot's box, and so the nearest that its centre comes to a wall. */
  public static final double ROBOT_HALF_SIDE = 18;

  /** Covers the rounding of a recorded position. */
  private static final double WALL_TOLERANCE = 1e-3;

  /** Far beyond either game's largest field, 5,000. */
  private static final double MAX_SIDE = 100_000;

  /** A field of classic Robocode. */
  public Field(double width, double height) {
    this(width, height, Platform.CLASSIC);
  }

  /** The rules and the angles of its game. */
  public Physics physics() {
    return platform.physics();
  }

  /** Whether the point lies on the field. */
  public boolean contains(double x, double y) {
    return x >= 0 && x <= width && y >= 0 && y <= height;
  }

  /** Whether a robot centred on the point touches a wall. */
  public boolean touchesWall(double x, double y) {
    return clearance(x, y) <= ROBOT_HALF_SIDE + WALL_TOLERANCE;
  }

  /** The distance from a point to the nearest wall, which is negative beyond it. */
  public double clearance(double x, double y) {
    return Math.min(Math.min(x, width - x), Math.min(y, height - y));
  }

  /** Its size as {@code --field} takes it. */
  public String size() {
    return RowChecks.plain(width) + "x" + RowChecks.plain(height);
  }

  boolean canHostABattle() {
    return Math.min(width, height) > 2 * ROBOT_HALF_SIDE && Math.max(width, height) <= MAX_SIDE;
  }
}
