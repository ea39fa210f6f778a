package reprise.tactics.internal.move;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.gun.Platform;
import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.World;
import reprise.turn.Round;

class SearchMovementTest {
  @ParameterizedTest
  @CsvSource({"5000, 5000, 30, 30", "5000, 5000, 2500, 2500", "400, 5000, 200, 4000"})
  void theRadarComesWithinReachOfEveryPlace(int width, int height, double x, double y) {
    var scene = new Scene(new Round(Platform.CLASSIC, width, height), x, y);
    World world = scene.world;
    List<Point2D> unseen = new ArrayList<>();
    for (int column = 0; column <= 20; column++) {
      for (int row = 0; row <= 20; row++) {
        unseen.add(
            new Point2D.Double(18 + column * (width - 36) / 20.0, 18 + row * (height - 36) / 20.0));
      }
    }
    var search = new SearchMovement(world, new Random(1));
    var drive = new Drive();

    for (int tick = 1; tick < 2500; tick++) {
      scene.play();
      search.watch();
      search.move(drive);
      world.me.step(drive.velocity, drive.turnRadians);
      unseen.removeIf(
          place -> place.distance(world.me.x(), world.me.y()) < SearchMovement.RADAR_REACH);
    }

    assertThat(unseen).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"5000, 3000, 8", "5000, 3000, -8", "4000, 4000, 8", "4000, 4000, -8"})
  void meetsAnEnemyThatLapsTheWallsEitherWay(int width, int height, int velocity) {
    var random = new Random(1);
    for (int trial = 0; trial < 40; trial++) {
      var scene = new Scene(new Round(Platform.CLASSIC, width, height), 18, 18);
      World world = scene.world;
      world.me.place(
          18 + random.nextInt(width - 36), 18 + random.nextInt(height - 36), random.nextInt(6), 0);
      int start = random.nextInt(2 * (width + height));
      var search = new SearchMovement(world, random);
      var drive = new Drive();
      double nearest = Double.POSITIVE_INFINITY;

      // Our energy lasts about this long.
      for (int tick = 1; tick < 2750; tick++) {
        scene.play();
        search.watch();
        search.move(drive);
        world.me.step(drive.velocity, drive.turnRadians);
        Point2D enemy = alongTheWalls(width, height, start + velocity * tick);
        nearest = Math.min(nearest, enemy.distance(world.me.x(), world.me.y()));
      }

      assertThat(nearest).isLessThan(SearchMovement.RADAR_REACH);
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
