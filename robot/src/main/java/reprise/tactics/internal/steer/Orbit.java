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
    steer(body, side, lean, speed, STICK, drive);
  }

  /** The same with a stick of any length. A short one turns later, and may meet the wall. */
  public void steer(Body body, int side, double lean, double speed, double stick, Drive drive) {
    double outEast = body.x() - centreX;
    double outNorth = body.y() - centreY;
    double scale =
        1 / Math.sqrt((outEast * outEast + outNorth * outNorth) * (1 + lean * lean) + 1e-9);
    double east = (side * outNorth + lean * outEast) * scale;
    double north = (-side * outEast + lean * outNorth) * scale;
    // Twice, since the way along one wall may lead into the next.
    for (int pass = 0; pass < 2; pass++) {
      double y = body.y() + stick * north;
      if (y > maxY || y < min) {
        north = ((y > maxY ? maxY : min) - body.y()) / stick;
        east = (y > maxY ? side : -side) * rest(north);
      }
      double x = body.x() + stick * east;
      if (x > maxX || x < min) {
        east = ((x > maxX ? maxX : min) - body.x()) / stick;
        north = (x > maxX ? -side : side) * rest(east);
      } else {
        break;
      }
    }
    drive.steer(body, east, north, speed);
  }

  /** The other component of a unit vector. */
  private static double rest(double component) {
    return Math.sqrt(Math.max(0, 1 - component * component));
  }
}
