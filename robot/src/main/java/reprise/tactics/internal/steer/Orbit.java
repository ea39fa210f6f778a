package reprise.tactics.internal.steer;

import reprise.physics.Body;
import reprise.physics.Physics;

/** Steers around a centre, and bends the course along the walls, with no trigonometry. */
public final class Orbit {
  /** A point this far ahead is kept on the field. A turn at full speed has a radius of 115. */
  public static final double STICK = 145;

  private static final double MARGIN = Physics.HALF_WIDTH + 2;

  private double min;
  private double maxX;
  private double maxY;
  private double centreX;
  private double centreY;
  private double east;
  private double north;

  /** Sets the field's size, and a border to keep out of. */
  public void setField(double width, double height, double border) {
    min = MARGIN + border;
    maxX = width - min;
    maxY = height - min;
  }

  /** Sets what to circle. */
  public void setCentre(double x, double y) {
    centreX = x;
    centreY = y;
  }

  /**
   * Writes the order for one tick.
   *
   * @param side +1 for clockwise, and -1 for anticlockwise
   * @param lean the units outwards for each unit along the circle
   */
  public void steer(Body body, int side, double lean, double speed, Drive drive) {
    double along = 1 / Math.sqrt(1 + lean * lean);
    aim(body, side * along, lean * along, STICK);
    drive.steer(body, east, north, speed);
  }

  /**
   * Finds the unit vector to head along, for {@link #east} and {@link #north}.
   *
   * @param clockwise with {@code outwards}, a unit vector: the way to go if there were no walls
   * @param stick how far ahead to look. A short one turns later, and may meet the wall
   */
  public void aim(Body body, double clockwise, double outwards, double stick) {
    double x = body.x();
    double y = body.y();
    // The constant gives the centre itself a direction.
    double outEast = x - centreX + 1e-100;
    double outNorth = y - centreY;
    double square = outEast * outEast + outNorth * outNorth;
    // The processor works out this root and this quotient side by side.
    double scale = Math.sqrt(square) * (1 / square);
    east = (clockwise * outNorth + outwards * outEast) * scale;
    north = (outwards * outNorth - clockwise * outEast) * scale;
    double aheadX = x + stick * east;
    double aheadY = y + stick * north;
    if (aheadX > maxX || aheadX < min || aheadY > maxY || aheadY < min) {
      followWalls(x, y, clockwise > 0 ? 1 : -1, stick);
    }
  }

  /** Returns the eastward part of the latest {@link #aim}. */
  public double east() {
    return east;
  }

  /** Returns its northward part. */
  public double north() {
    return north;
  }

  private void followWalls(double x, double y, double side, double stick) {
    double perStick = 1 / stick;
    // Twice, since the way along one wall may lead into the next.
    for (boolean again = true; ; again = false) {
      double aheadY = y + stick * north;
      if (aheadY > maxY || aheadY < min) {
        north = component(((aheadY > maxY ? maxY : min) - y) * perStick);
        east = (aheadY > maxY ? side : -side) * Math.sqrt(1 - north * north);
      }
      double aheadX = x + stick * east;
      if (aheadX <= maxX && aheadX >= min) {
        return;
      }
      east = component(((aheadX > maxX ? maxX : min) - x) * perStick);
      north = (aheadX > maxX ? -side : side) * Math.sqrt(1 - east * east);
      if (!again) {
        return;
      }
    }
  }

  /** Deep in a border, the way out is further than the stick is long. */
  private static double component(double share) {
    return share > 1 ? 1 : share < -1 ? -1 : share;
  }
}
