package reprise.physics;

import reprise.internal.Angles;

/**
 * The range of directions from the origin in which a robot overlaps a ring: one step of a wave. A
 * direction is kept as its place on a square standing on a corner, from -2 to 2, which orders
 * directions as the angle from the line of sight does and costs no trigonometry.
 */
final class Hits {
  private static final double HALF = Physics.HALF_WIDTH;

  /** The place of the direction away from the line of sight. */
  private static final double BEHIND = 2;

  private double sightEast;
  private double sightNorth = 1;
  private double low = Double.POSITIVE_INFINITY;
  private double high = Double.NEGATIVE_INFINITY;

  /** Sets the line of sight to a unit vector, and clears. */
  void look(double east, double north) {
    sightEast = east;
    sightNorth = north;
    clear();
  }

  void clear() {
    low = Double.POSITIVE_INFINITY;
    high = Double.NEGATIVE_INFINITY;
  }

  void copyFrom(Hits other) {
    sightEast = other.sightEast;
    sightNorth = other.sightNorth;
    low = other.low;
    high = other.high;
  }

  boolean any() {
    return low <= high;
  }

  double lowRadians() {
    return radians(low);
  }

  double highRadians() {
    return radians(high);
  }

  /** Adds a box, and returns whether the next ring is beyond all of it, even if it flees. */
  boolean addBox(double x, double y, double near, double far) {
    double absX = Math.abs(x);
    double absY = Math.abs(y);
    if (absX + near < HALF && absY + near < HALF) {
      return addAll();
    }
    double least =
        (absX > HALF ? square(absX - HALF) : 0) + (absY > HALF ? square(absY - HALF) : 0);
    double most = square(absX + HALF) + square(absY + HALF);
    if (least <= far * far && most >= near * near) {
      if (least > 0) {
        addOutline(x, y, near * near, far * far);
      } else {
        addAround(x, y, near * near, far * far);
      }
    }
    return far > Physics.MAX_SPEED && square(far - Physics.MAX_SPEED) > most;
  }

  /** The same for a circle, which is widest where the tangents from the origin touch it. */
  boolean addCircle(double x, double y, double near, double far) {
    double range = Math.sqrt(x * x + y * y);
    if (range + near <= HALF) {
      return addAll();
    }
    if (range - HALF <= far && range + HALF >= near) {
      double tangentSquare = range * range - HALF * HALF;
      double radius = Math.max(near, Math.min(far, Math.sqrt(Math.max(0, tangentSquare))));
      double cos = (radius * radius + tangentSquare) / (2 * radius * range);
      double sin = Math.sqrt(Math.abs(1 - cos * cos));
      add(x * cos + y * sin, y * cos - x * sin);
      add(x * cos - y * sin, y * cos + x * sin);
    }
    return far - Physics.MAX_SPEED > range + HALF;
  }

  /** A robot that covers the whole of the ring's inner circle is hit by every bullet. */
  private boolean addAll() {
    low = -BEHIND;
    high = BEHIND;
    return true;
  }

  /**
   * Adds the two outermost points of a box that overlaps the ring, and lies beside the origin. Each
   * is the corner that bounds the box as the origin sees it, or else where the edge that leads from
   * that corner to the ring enters the ring. It mirrors the box so that it lies up and to the
   * right.
   */
  private void addOutline(double x, double y, double nearSquare, double farSquare) {
    boolean upright = Math.abs(y) >= Math.abs(x);
    double across = Math.abs(upright ? x : y);
    double up = Math.abs(upright ? y : x);
    double left = across - HALF;
    double right = across + HALF;
    double bottom = up - HALF;
    double top = up + HALF;

    double rightAcross = right;
    double rightUp = bottom;
    double corner = right * right + bottom * bottom;
    if (corner > farSquare) {
      rightAcross = Math.sqrt(farSquare - bottom * bottom);
    } else if (corner < nearSquare) {
      rightUp = Math.sqrt(nearSquare - right * right);
    }

    double leftAcross = left;
    double leftUp = left < 0 ? bottom : top;
    corner = left * left + leftUp * leftUp;
    if (left * left + top * top < nearSquare) {
      leftAcross = Math.sqrt(nearSquare - top * top);
      leftUp = top;
    } else if (corner < nearSquare) {
      leftUp = Math.sqrt(nearSquare - left * left);
    } else if (corner > farSquare && left < 0) {
      leftAcross = -Math.sqrt(farSquare - bottom * bottom);
    } else if (corner > farSquare) {
      leftUp = Math.sqrt(farSquare - left * left);
    }

    double signX = x < 0 ? -1 : 1;
    double signY = y < 0 ? -1 : 1;
    add(signX * (upright ? rightAcross : rightUp), signY * (upright ? rightUp : rightAcross));
    add(signX * (upright ? leftAcross : leftUp), signY * (upright ? leftUp : leftAcross));
  }

  /** Adds a box that holds the origin: its corners within the ring, and where its edges cross. */
  private void addAround(double x, double y, double nearSquare, double farSquare) {
    for (int side = -1; side <= 1; side += 2) {
      double edgeX = x + side * HALF;
      double edgeY = y + side * HALF;
      addCorner(edgeX, y - HALF, nearSquare, farSquare);
      addCorner(edgeX, y + HALF, nearSquare, farSquare);
      addCrossings(edgeX, y, nearSquare, false);
      addCrossings(edgeX, y, farSquare, false);
      addCrossings(edgeY, x, nearSquare, true);
      addCrossings(edgeY, x, farSquare, true);
    }
  }

  private void addCorner(double x, double y, double nearSquare, double farSquare) {
    double square = x * x + y * y;
    if (square >= nearSquare && square <= farSquare) {
      add(x, y);
    }
  }

  /** Takes an edge at {@code edge} on one axis, with its middle at {@code middle} on the other. */
  private void addCrossings(double edge, double middle, double radiusSquare, boolean level) {
    double rest = radiusSquare - edge * edge;
    if (rest >= 0 && rest <= square(Math.abs(middle) + HALF)) {
      double root = Math.sqrt(rest);
      for (int side = -1; side <= 1; side += 2) {
        if (Math.abs(side * root - middle) <= HALF) {
          add(level ? side * root : edge, level ? edge : side * root);
        }
      }
    }
  }

  private void add(double x, double y) {
    double right = x * sightNorth - y * sightEast;
    double ahead = x * sightEast + y * sightNorth;
    double place = right / (Math.abs(right) + Math.abs(ahead) + Double.MIN_NORMAL);
    place = ahead < 0 ? Math.copySign(BEHIND, right) - place : place;
    low = Math.min(low, place);
    high = Math.max(high, place);
  }

  private static double radians(double place) {
    double ahead = 1 - Math.abs(place);
    return Angles.atan2(Math.copySign(1 - Math.abs(ahead), place), ahead);
  }

  private static double square(double value) {
    return value * value;
  }
}
