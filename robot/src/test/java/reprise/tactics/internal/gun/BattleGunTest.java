package reprise.tactics.internal.gun;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.World;

class BattleGunTest {
  @Test
  void aFieldOfOurCopiesSharesOneBoundOnFrames() {
    for (int enemies = 1; enemies <= 45; enemies++) {
      assertThat((enemies + 1) * BattleGun.frames(enemies, 1_000_000))
          .isBetween(1_330_000, 1_400_000);
    }
    assertThat(BattleGun.frames(1, 35)).isBetween(60_000, 120_000);
  }

  @Test
  void eachEnemyKeepsItsOwnMeanConfidenceThroughTheRounds() {
    World world = Scene.of(400, 300, 100, 100, 200, 100).world;
    var battle = new BattleGun(BattleGun.smallest(world.round));
    battle.onFired(world.enemy(0).name, 1);

    assertThat(battle.confidence(world.enemy(0))).isGreaterThan(battle.confidence(world.enemy(1)));
  }
}
