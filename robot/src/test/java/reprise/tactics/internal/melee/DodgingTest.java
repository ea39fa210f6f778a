package reprise.tactics.internal.melee;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.World;

class DodgingTest {
  @Test
  void dodgingTakesThePointThatEscapesANearEnemyAndIgnoresAFarOne() {
    // The point due north is 190 from the near enemy, so the published version would drop it.
    assertThat(Dodging.best(Scene.of(400, 300, 400, 160, 400, 580).world)).isZero();
  }

  @Test
  void dodgingHasAnAnswerWhenNobodyIsNear() {
    assertThat(Dodging.best(Scene.of(400, 200, 400, 580).world)).isEqualTo(Dodging.POINTS / 2);
  }

  @Test
  void dodgingDropsThePointsAtAnEdge() {
    World world = Scene.of(400, 40, 400, 150).world;

    assertThat(Dodging.y(world.me, Dodging.best(world), Dodging.RADIUS)).isBetween(20.0, 40.0);
  }
}
