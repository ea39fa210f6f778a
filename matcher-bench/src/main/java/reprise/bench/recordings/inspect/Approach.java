package reprise.bench.recordings.inspect;

import java.util.function.DoubleUnaryOperator;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.inspect.Flight.Ending;
import reprise.bench.recordings.inspect.Flight.Launch;
import reprise.gun.Platform;
import reprise.physics.Physics;

/**
 * The moment of a flight that the page draws and tells of: its hit on the target, or else its
 * nearest pass. The one record feeds both the picture and the words, so they cannot differ.
 *
 * @param frame the one that has the target at {@code target}, its middle
 * @param tip the bullet's place: inside the target, if it hit
 * @param edge the point of the target that is nearest to the tip
 * @param stoppedShort whether the flight ended while it was still closing in
 */
record Approach(int frame, Point tip, Point target, Point edge, boolean stoppedShort) {
  private static final double HALF = Physics.HALF_WIDTH;

  /** Each halves what is left of a step, which is then under a thousandth of a unit. */
  private static final int BISECTIONS = 16;

  /** A place on the field. */
  record Point(double x, double y) {}

  static Approach of(PlayedRound round, Flight flight, int target) {
    Launch launch = flight.launch();
    RobotPath path = round.robots().get(target);
    boolean box = round.field().platform() == Platform.CLASSIC;
    int last = Math.min(flight.steps(), path.size() - launch.frame()) - 1;
    boolean met = flight.hit(target) || flight.ending() == Ending.HARMLESS;
    double toWall = stepsToWall(round.field(), launch);
    int bestStep = 0;
    double bestSteps = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int step = met ? last : round.firstStep(); step <= last; step++) {
      double x = path.x(launch.frame() + step);
      double y = path.y(launch.frame() + step);
      DoubleUnaryOperator outside =
          at -> outside(box, launch.xAfter(at) - x, launch.yAfter(at) - y);
      double steps = lowest(outside, Math.min(step, toWall), Math.min(step + 1, toWall));
      if (outside.applyAsDouble(steps) < least) {
        least = outside.applyAsDouble(steps);
        bestStep = step;
        bestSteps = steps;
      }
    }
    int frame = launch.frame() + bestStep;
    Point tip = new Point(launch.xAfter(bestSteps), launch.yAfter(bestSteps));
    Point middle = new Point(path.x(frame), path.y(frame));
    boolean stoppedShort = bestSteps > Math.min(last + 1, toWall) - 0.01;
    return new Approach(frame, tip, middle, edge(box, tip, middle), stoppedShort);
  }

  /** The distance from the tip to the target's edge, or 0 inside it. */
  double gap() {
    return Math.hypot(tip.x - edge.x, tip.y - edge.y);
  }

  /** Tank Royale tests a last step that ends beyond the wall, where the page draws nothing. */
  static double stepsToWall(Field field, Launch launch) {
    double east = launch.xAfter(1) - launch.x();
    double north = launch.yAfter(1) - launch.y();
    return Math.min(
        (east < 0 ? launch.x() : field.width() - launch.x()) / Math.max(Math.abs(east), 1e-9),
        (north < 0 ? launch.y() : field.height() - launch.y()) / Math.max(Math.abs(north), 1e-9));
  }

  /** The distance to a robot from a point relative to its middle: negative inside, and convex. */
  private static double outside(boolean box, double east, double north) {
    double across = Math.abs(east) - HALF;
    double up = Math.abs(north) - HALF;
    if (!box) {
      return Math.hypot(east, north) - HALF;
    }
    return across > 0 && up > 0 ? Math.sqrt(across * across + up * up) : Math.max(across, up);
  }

  /** Where a convex function is lowest within a step, found by the sign of its slope. */
  private static double lowest(DoubleUnaryOperator convex, double from, double to) {
    double low = from;
    double high = to;
    for (int i = 0; i < BISECTIONS; i++) {
      double middle = (low + high) / 2;
      if (convex.applyAsDouble(middle + 1e-7) < convex.applyAsDouble(middle)) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private static Point edge(boolean box, Point tip, Point middle) {
    double east = tip.x - middle.x;
    double north = tip.y - middle.y;
    if (box) {
      return new Point(
          middle.x + Math.max(-HALF, Math.min(HALF, east)),
          middle.y + Math.max(-HALF, Math.min(HALF, north)));
    }
    double share = HALF / Math.max(HALF, Math.hypot(east, north));
    return new Point(middle.x + share * east, middle.y + share * north);
  }
}
