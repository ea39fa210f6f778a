package reprise.bench.recordings.evaluate;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.Row;
import reprise.gun.Platform;

/**
 * A bullet flown through recorded rows by their engine's rules.
 *
 * <p>Whether a shot counts depends on its wave alone, never on its heading, so that every gun is
 * judged on the same shots.
 */
public final class VirtualBullet {
  private static final double HALF_SIDE = Field.ROBOT_HALF_SIDE;
  private static final double HALF_DIAGONAL = HALF_SIDE * Math.sqrt(2);
  private static final double CLASSIC_BULLET_RADIUS = 3;

  private final double fromX;
  private final double fromY;
  private final double power;
  private final double headingRadians;
  private final double confidence;
  private int steps;
  private boolean spent;
  private boolean hit;
  private boolean arrived;
  private boolean passed;
  private double closest = Double.POSITIVE_INFINITY;

  /** {@code confidence} is NaN for a gun that states none. */
  public VirtualBullet(Row aimedFrom, double power, double headingRadians, double confidence) {
    fromX = aimedFrom.shooterX();
    fromY = aimedFrom.shooterY();
    this.power = power;
    this.headingRadians = headingRadians;
    this.confidence = confidence;
  }

  /**
   * Flies one step. Classic bullets move before robots, so the first step meets the row aimed from.
   * Tank Royale tests each later step against the same row as classic does, and a bot is round.
   */
  public void step(Row target) {
    double near = steps * speed();
    double far = near + speed();
    double sin = Math.sin(headingRadians);
    double cos = Math.cos(headingRadians);
    Line2D flight =
        new Line2D.Double(
            fromX + near * sin, fromY + near * cos, fromX + far * sin, fromY + far * cos);
    double gap = flight.ptSegDist(target.x(), target.y());
    closest = Math.min(closest, gap);
    boolean classic = target.field().platform() == Platform.CLASSIC;
    // Both engines first take away a bullet at a wall. Tank Royale's has yet to make this step.
    spent |=
        classic
            ? target.field().clearance(flight.getX2(), flight.getY2()) <= CLASSIC_BULLET_RADIUS
            : target.field().clearance(flight.getX1(), flight.getY1()) <= 0;
    hit |=
        !spent
            && (classic
                ? flight.intersects(
                    new Rectangle2D.Double(
                        target.x() - HALF_SIDE,
                        target.y() - HALF_SIDE,
                        2 * HALF_SIDE,
                        2 * HALF_SIDE))
                : steps > 0 && gap <= HALF_SIDE);
    double distance = Math.hypot(target.x() - fromX, target.y() - fromY);
    arrived |= far >= distance - HALF_SIDE;
    passed = near > distance + HALF_DIAGONAL;
    steps++;
  }

  /** Whether the wave has reached the target's near side. */
  public boolean arrived() {
    return arrived;
  }

  /** Whether the wave has left the target behind. No robot outruns a bullet to meet it again. */
  public boolean passed() {
    return passed;
  }

  public boolean hit() {
    return hit;
  }

  /** The least distance between the bullet and the target's middle. */
  public double closest() {
    return closest;
  }

  /** Whether a wall has taken the bullet. */
  public boolean spent() {
    return spent;
  }

  public double power() {
    return power;
  }

  public double headingRadians() {
    return headingRadians;
  }

  public double confidence() {
    return confidence;
  }

  private double speed() {
    return 20 - 3 * power;
  }
}
