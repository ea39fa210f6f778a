package reprise.robot.radar;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import reprise.robot.world.World;
import reprise.robot.world.Worlds;

class RadarTest {
  @Test
  void sweepsJustPastTheEnemyOfADuel() {
    World world = Worlds.of(100, 100, 100, 400);

    assertThat(Radar.turnRadians(world, 0.2, 1)).isBetween(-0.6, -0.3);
    assertThat(Radar.turnRadians(world, -0.2, 1)).isBetween(0.3, 0.6);
  }

  @Test
  void turnsTowardsTheOldestScanOfAMeleeOnceAllAreFound() {
    World world = Worlds.of(400, 100, 100, 400, 700, 400);
    world.advanceTo(3);
    world.enemy(1).scan(3, 700, 400, 0, 0, 100);
    assertThat(Radar.turnRadians(world, 1, 1)).isEqualTo(-Math.PI);

    world.others = 3;
    assertThat(Radar.turnRadians(world, 1, 1)).isEqualTo(Math.PI);
  }
}
