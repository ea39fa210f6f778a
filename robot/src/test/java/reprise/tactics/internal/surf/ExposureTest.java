package reprise.tactics.internal.surf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static reprise.tactics.internal.steer.Walls.inside;

import java.util.Random;
import org.junit.jupiter.api.Test;
import reprise.physics.Body;

class ExposureTest {
  @Test
  void agreesWithThePlainFormula() {
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      Body me = anywhere(random);
      Body enemy = anywhere(random);
      boolean pursued = random.nextBoolean();
      double border = random.nextInt(2) * 120;

      assertThat(Exposure.of(me, enemy, pursued, border))
          .isCloseTo(plain(me, enemy, pursued, border), withinPercentage(1e-7));
    }
  }

  private static Body anywhere(Random random) {
    Body body = new Body();
    body.setField(800, 600);
    body.place(
        18 + 764 * random.nextDouble(), 18 + 564 * random.nextDouble(), 7 * random.nextDouble(), 0);
    return body;
  }

  private static double plain(Body me, Body enemy, boolean pursued, double border) {
    double distance = Math.max(18, me.distanceTo(enemy.x(), enemy.y()));
    double east = (me.x() - enemy.x()) / distance;
    double north = (me.y() - enemy.y()) / distance;
    double reach = Math.max(130, 0.6 * distance);
    double room =
        0.1 + (room(me, north, -east, reach, border) + room(me, -north, east, reach, border)) / 2;
    room *=
        pursued
            ? 1 + room(me, east, north, reach, border)
            : 1 - 0.15 * Math.pow(me.east() * east + me.north() * north, 2);
    return (1 + Math.pow(distance / 550, 4)) / Math.pow(distance / 550 * room, 2);
  }

  private static double room(Body me, double east, double north, double reach, double border) {
    double dx = inside(me.x() + reach * east - border, 800 - 2 * border) + border - me.x();
    double dy = inside(me.y() + reach * north - border, 600 - 2 * border) + border - me.y();
    return Math.max(0, (dx * east + dy * north) / reach);
  }
}
