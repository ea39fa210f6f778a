package reprise.robot.move;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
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
    var search = new Search(world);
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
}
