package reprise.robot.move;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.robot.steer.Order;
import reprise.robot.world.World;

class SearchTest {
  @ParameterizedTest
  @CsvSource({"5000, 5000, 30, 30", "5000, 5000, 2500, 2500", "400, 5000, 200, 4000"})
  void theRadarComesWithinReachOfEveryPlace(int width, int height, double x, double y) {
    var world = new World();
    world.setField(width, height);
    world.me.place(x, y, 0, 0);
    List<Point2D> unseen = new ArrayList<>();
    for (int column = 0; column <= 20; column++) {
      for (int row = 0; row <= 20; row++) {
        unseen.add(
            new Point2D.Double(18 + column * (width - 36) / 20.0, 18 + row * (height - 36) / 20.0));
      }
    }
    var search = new Search(world, new Random(1));
    var order = new Order();

    for (int tick = 1; tick < 2500; tick++) {
      world.advanceTo(tick);
      search.watch();
      search.move(order);
      world.me.step(order.velocity, order.turnRadians);
      unseen.removeIf(place -> place.distance(world.me.x(), world.me.y()) < Search.RADAR_REACH);
    }

    assertThat(unseen).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"5000, 3000, 8", "5000, 3000, -8", "4000, 4000, 8", "4000, 4000, -8"})
  void meetsAnEnemyThatLapsTheWallsEitherWay(int width, int height, int velocity) {
    var random = new Random(1);
    for (int trial = 0; trial < 40; trial++) {
      var world = new World();
      world.setField(width, height);
      world.me.place(
          18 + random.nextInt(width - 36), 18 + random.nextInt(height - 36), random.nextInt(6), 0);
      int start = random.nextInt(2 * (width + height));
      var search = new Search(world, random);
      var order = new Order();
      double nearest = Double.POSITIVE_INFINITY;

      // Our energy lasts about this long.
      for (int tick = 1; tick < 2750; tick++) {
        world.advanceTo(tick);
        search.watch();
        search.move(order);
        world.me.step(order.velocity, order.turnRadians);
        Point2D enemy = alongTheWalls(width, height, start + velocity * tick);
        nearest = Math.min(nearest, enemy.distance(world.me.x(), world.me.y()));
      }

      assertThat(nearest).isLessThan(Search.RADAR_REACH);
    }
  }

  private static Point2D alongTheWalls(int width, int height, int driven) {
    int along = Math.floorMod(driven, 2 * (width + height));
    int back = Math.max(0, along - width - height);
    return new Point2D.Double(
        Math.max(0, Math.min(width, along - height)) - Math.max(0, back - height),
        Math.min(height, along) - Math.min(height, back));
  }
}
