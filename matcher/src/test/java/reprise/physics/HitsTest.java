package reprise.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HitsTest {
  private static final double HALF = Physics.HALF_WIDTH;

  @Test
  void theOutlineOfABoxIsThatOfAllItsCornersAndCrossings() {
    Random random = new Random(1);
    int met = 0;
    for (int i = 0; i < 20_000; i++) {
      double range = 26 + Math.pow(800, random.nextDouble());
      double sight = 7 * random.nextDouble();
      double x = range * Math.sin(sight);
      double y = range * Math.cos(sight);
      double near = Math.max(0, range - 50 + 80 * random.nextDouble());
      double far = near + 11 + 9 * random.nextDouble();
      Hits hits = new Hits();
      hits.look(x / range, y / range);
      hits.addBox(x, y, near, far);

      DoubleSummaryStatistics offsets = new DoubleSummaryStatistics();
      for (double[] point : outermostPoints(x, y, near, far)) {
        double radius = Math.hypot(point[0], point[1]);
        if (Math.max(Math.abs(point[0] - x), Math.abs(point[1] - y)) < HALF + 1e-9
            && radius > near - 1e-9
            && radius < far + 1e-9) {
          offsets.accept(Math.IEEEremainder(Math.atan2(point[0], point[1]) - sight, 2 * Math.PI));
        }
      }
      assertThat(hits.any()).isEqualTo(offsets.getCount() > 0);
      if (hits.any()) {
        met++;
        assertThat(hits.lowRadians()).isCloseTo(offsets.getMin(), within(1e-9));
        assertThat(hits.highRadians()).isCloseTo(offsets.getMax(), within(1e-9));
      }
    }
    assertThat(met).isGreaterThan(10_000);
  }

  /** The corners, and where the edges' lines cross both circles. NaN stands for no crossing. */
  private static double[][] outermostPoints(double x, double y, double near, double far) {
    double[][] points = new double[20][];
    int count = 0;
    for (int side = -1; side <= 1; side += 2) {
      double edgeX = x + side * HALF;
      double edgeY = y + side * HALF;
      for (int sign = -1; sign <= 1; sign += 2) {
        points[count++] = new double[] {edgeX, y + sign * HALF};
        for (double radius : new double[] {near, far}) {
          points[count++] = new double[] {edgeX, sign * Math.sqrt(radius * radius - edgeX * edgeX)};
          points[count++] = new double[] {sign * Math.sqrt(radius * radius - edgeY * edgeY), edgeY};
        }
      }
    }
    return points;
  }
}
