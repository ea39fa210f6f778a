package reprise.robot.move.melee;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import reprise.robot.world.World;
import reprise.robot.world.Worlds;

class DodgingTest {
  @Test
  void dodgingTakesThePointThatEscapesANearEnemyAndIgnoresAFarOne() {
    // The point due north is 190 from the near enemy, so the published version would drop it.
    assertThat(Dodging.best(Worlds.of(400, 300, 400, 160, 400, 580))).isZero();
  }

  @Test
  void dodgingHasAnAnswerWhenNobodyIsNear() {
    assertThat(Dodging.best(Worlds.of(400, 200, 400, 580))).isEqualTo(Dodging.POINTS / 2);
  }

  @Test
  void dodgingDropsThePointsAtAnEdge() {
    World world = Worlds.of(400, 40, 400, 150);

    assertThat(Dodging.y(world.me, Dodging.best(world), Dodging.RADIUS)).isBetween(20.0, 40.0);
  }
}
