package reprise.gun;

/** Points on the field, one for each tick, in order of time. Immutable. */
public final class Route {
  static final Route EMPTY = new Route(new double[0]);

  /** Each point's x, then its y. */
  private final double[] coordinates;

  Route(double[] coordinates) {
    this.coordinates = coordinates;
  }

  /** Returns the number of points. */
  public int size() {
    return coordinates.length / 2;
  }

  /** Returns the x of a point, counted from 0. */
  public double x(int point) {
    return coordinates[2 * point];
  }

  /** Returns the y of a point, counted from 0. */
  public double y(int point) {
    return coordinates[2 * point + 1];
  }
}
