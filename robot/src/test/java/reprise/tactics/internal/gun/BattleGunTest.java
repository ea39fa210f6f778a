package reprise.tactics.internal.gun;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BattleGunTest {
  @Test
  void aFieldOfOurCopiesSharesOneBoundOnFrames() {
    for (int enemies = 1; enemies <= 45; enemies++) {
      assertThat((enemies + 1) * BattleGun.frames(enemies, 1_000_000))
          .isBetween(1_330_000, 1_400_000);
    }
    assertThat(BattleGun.frames(1, 35)).isBetween(60_000, 120_000);
  }
}
