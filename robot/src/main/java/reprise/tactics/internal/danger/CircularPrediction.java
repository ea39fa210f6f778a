package reprise.tactics.internal.danger;

import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.physics.Wave;

/**
 * Where an enemy's circular gun expects its bullet to meet us. With no turn, it is a linear gun.
 *
 * <p>This is the iteration that most robots take from the RoboWiki: the target keeps its velocity
 * and its turn, and stops short of a wall. It ignores the game's rules of movement, as they do.
 */
public final class CircularPrediction {
  private static final int MOST_TICKS = 120;

  private double dx;
  private double dy;

  /** Moves a target on until a bullet, which leaves after {@code delayTicks}, has flown as far. */
  public void predict(
      Body target,
      double turnRadians,
      double fromX,
      double fromY,
      double bulletSpeed,
      int delayTicks) {
    double sin = Math.sin(turnRadians);
    double cos = Math.cos(turnRadians);
    double east = target.velocity() * target.east();
    double north = target.velocity() * target.north();
    double x = target.x() - fromX;
    double y = target.y() - fromY;
    for (int tick = 1; tick < MOST_TICKS; tick++) {
      double flown = Math.max(0, tick - delayTicks) * bulletSpeed;
      if (flown * flown >= x * x + y * y
          || !inside(fromX + x + east, target.fieldWidth())
          || !inside(fromY + y + north, target.fieldHeight())) {
        break;
      }
      x += east;
      y += north;
      double turnedEast = east * cos + north * sin;
      north = north * cos - east * sin;
      east = turnedEast;
    }
    dx = x;
    dy = y;
  }

  /** Returns how far east of the gun the latest prediction lies. */
  public double dx() {
    return dx;
  }

  /** Returns how far north of the gun the latest prediction lies. */
  public double dy() {
    return dy;
  }

  /** Predicts from one place, and returns the offset at which a wave would carry that heading. */
  public double offsetRadians(
      Body target, double turnRadians, double fromX, double fromY, Wave wave) {
    predict(target, turnRadians, fromX, fromY, wave.speed(), 0);
    return wave.offsetRadians(wave.x() + dx, wave.y() + dy);
  }

  private static boolean inside(double position, double side) {
    return position >= Physics.HALF_WIDTH && position <= side - Physics.HALF_WIDTH;
  }
}
