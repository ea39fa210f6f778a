package reprise.robot.move.melee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import reprise.robot.world.World;
import reprise.robot.world.Worlds;

class RiskTest {
  @Test
  void growsWithNearness() {
    World world = Worlds.of(400, 100, 150, 100, 650, 100);

    assertThat(risk(world, 300, 100)).isGreaterThan(risk(world, 350, 100));
    assertThat(risk(world, 350, 100)).isCloseTo(risk(world, 450, 100), within(1e-12));
  }

  @Test
  void beingAnEnemysNearestIsRiskierThanTwoEnemiesWhoHaveEachOther() {
    World lone = Worlds.of(100, 100, 300, 100, 780, 580);
    World pair = Worlds.of(100, 100, 300, 100, 340, 100);

    assertThat(risk(lone, 100, 150)).isGreaterThan(risk(pair, 100, 150));
  }

  @Test
  void inACrowdTooLargeToWeighTheNearestCountsThoughItWasSeenLast() {
    double[] crowd = IntStream.range(0, 60).mapToDouble(i -> 400 + 3 * i).toArray();
    World world = Worlds.of(100, 100, crowd);
    double without = risk(world, 100, 100);

    world.meet("near").scan(0, 150, 100, 0, 0, 100);

    assertThat(risk(world, 100, 100)).isGreaterThan(5 * without);
  }

  private static double risk(World world, double x, double y) {
    var risk = new Risk(world);
    risk.prepare();
    return risk.at(x, y);
  }
}
