package reprise.gun;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.Recording;
import reprise.Recording.Row;

class MeleeGunTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 7})
  void inABattleOfTwoItIsAPatternGun(int ticksPerAim) {
    PatternGun single = PatternGun.builder().build();
    MeleeGun melee = MeleeGun.builder().build();
    for (Row row : Recording.read(Recording.FLOOD_MINI).subList(0, 4000)) {
      if (row.tick() == 1) {
        single.newRound(800, 600);
        melee.newRound(800, 600, 1);
      }
      if (row.tick() % 5 > 0) {
        row.scanWith(single);
        melee.scan(
            "it",
            row.tick(),
            row.myX(),
            row.myY(),
            row.x(),
            row.y(),
            row.heading(),
            row.velocity(),
            row.energy());
      }
      if (row.tick() % 14 == 1 && row.tick() > 1) {
        single.fired(2);
        melee.fired(2);
      }
      if (row.tick() == 300) {
        single.turnSkipped();
        melee.turnSkipped();
      }
      if (row.tick() % ticksPerAim == 0) {
        Aim expected = single.aim(row.myX(), row.myY(), 2, row.tick() % 5 > 0 ? 1 : 2);
        assertThat(melee.aim(row.tick(), row.myX(), row.myY(), 0, 2))
            .hasToString(expected.toString());
      }
    }
  }
}
