package reprise.bench.evaluate;

import java.awt.geom.Rectangle2D;
import reprise.bench.trace.Field;
import reprise.bench.trace.Row;

/**
 * A bullet flown through recorded rows by the engine's rules.
 *
 * <p>Whether a shot counts depends on its wave alone, never on its heading, so that every gun is
 * judged on the same shots.
 */
final class Shot {
  private static final double HALF_SIDE = Field.ROBOT_HALF_SIDE;
  private static final double HALF_DIAGONAL = HALF_SIDE * Math.sqrt(2);

  private final double fromX;
  private final double fromY;
  private final double sin;
  private final double cos;
  private final double speed;
  private final double confidence;
  private int steps;
  private boolean hit;
  private boolean arrived;
  private boolean passed;

  /** {@code confidence} is NaN for a gun that states none. */
  Shot(Row aimedFrom, double power, double headingRadians, double confidence) {
    fromX = aimedFrom.shooterX();
    fromY = aimedFrom.shooterY();
    sin = Math.sin(headingRadians);
    cos = Math.cos(headingRadians);
    speed = 20 - 3 * power;
    this.confidence = confidence;
  }

  /** Flies one step. Bullets move before robots, so the first step meets the row aimed from. */
  void step(Row target) {
    double near = steps * speed;
    double far = ++steps * speed;
    Rectangle2D box =
        new Rectangle2D.Double(
            target.x() - HALF_SIDE, target.y() - HALF_SIDE, 2 * HALF_SIDE, 2 * HALF_SIDE);
    hit |=
        box.intersectsLine(
            fromX + near * sin, fromY + near * cos, fromX + far * sin, fromY + far * cos);
    double distance = Math.hypot(target.x() - fromX, target.y() - fromY);
    arrived |= far >= distance - HALF_SIDE;
    passed = near > distance + HALF_DIAGONAL;
  }

  /** Whether the wave has reached the target's near side. */
  boolean arrived() {
    return arrived;
  }

  /** Whether the wave has left the target behind. No robot outruns a bullet to meet it again. */
  boolean passed() {
    return passed;
  }

  boolean hit() {
    return hit;
  }

  double confidence() {
    return confidence;
  }
}
