package reprise.tactics.internal.melee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.World;

class RiskTest {
  @Test
  void growsWithNearness() {
    World world = Scene.of(400, 100, 150, 100, 650, 100).world;

    assertThat(risk(world, 300, 100)).isGreaterThan(risk(world, 350, 100));
    assertThat(risk(world, 350, 100)).isCloseTo(risk(world, 450, 100), within(1e-12));
  }

  @Test
  void beingAnEnemysNearestIsRiskierThanTwoEnemiesWhoHaveEachOther() {
    World lone = Scene.of(100, 100, 300, 100, 780, 580).world;
    World pair = Scene.of(100, 100, 300, 100, 340, 100).world;

    assertThat(risk(lone, 100, 150)).isGreaterThan(risk(pair, 100, 150));
  }

  @Test
  void inACrowdTooLargeToWeighTheNearestCountsThoughItWasSeenLast() {
    double[] crowd = IntStream.range(0, 60).mapToDouble(i -> 400 + 3 * i).toArray();
    Scene scene = Scene.of(100, 100, crowd);
    World world = scene.world;
    double without = risk(world, 100, 100);

    scene.scan(30, 150, 100, 0, 0, 100).play();

    assertThat(risk(world, 100, 100)).isGreaterThan(5 * without);
  }

  @Test
  void theLineFromAnEnemyThroughItsTargetIsRiskierThanThePlaceBesideIt() {
    World world = Scene.of(100, 100, 700, 300, 600, 300).world;

    assertThat(risk(world, 300, 300)).isGreaterThan(1.3 * risk(world, 420, 20));
  }

  private static double risk(World world, double x, double y) {
    var risk = new Risk(world);
    risk.prepare();
    return risk.at(x, y);
  }
}
