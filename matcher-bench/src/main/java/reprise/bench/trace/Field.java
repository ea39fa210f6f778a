package reprise.bench.trace;

/** The size of a battlefield, in the engine's units. */
public record Field(double width, double height) {
  /** The field of a recording that does not state its own. */
  public static final Field STANDARD = new Field(800, 600);

  /** Half the side of a robot's box, and so the nearest that its centre comes to a wall. */
  public static final double ROBOT_HALF_SIDE = 18;

  /** Covers the rounding of a recorded position. */
  private static final double WALL_TOLERANCE = 1e-3;

  /** Whether the point lies on the field. */
  public boolean contains(double x, double y) {
    return x >= 0 && x <= width && y >= 0 && y <= height;
  }

  /** Whether a robot centred on the point touches a wall. */
  public boolean touchesWall(double x, double y) {
    double room = Math.min(Math.min(x, width - x), Math.min(y, height - y));
    return room <= ROBOT_HALF_SIDE + WALL_TOLERANCE;
  }
}
