package reprise.tactics.internal.radar;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.World;

class RadarTest {
  @Test
  void sweepsJustPastTheEnemyOfADuel() {
    World world = Scene.of(100, 100, 100, 400).world;

    assertThat(Radar.turnRadians(world, 0.2, 1)).isBetween(-0.6, -0.3);
    assertThat(Radar.turnRadians(world, -0.2, 1)).isBetween(0.3, 0.6);
  }

  @Test
  void turnsTowardsTheOldestScanOfAMeleeOnceAllAreFound() {
    Scene scene = Scene.of(400, 100, 100, 400, 700, 400);
    World world = scene.scan(1, 700, 400, 0, 0, 100).playAt(3);
    assertThat(Radar.turnRadians(world, 1, 1)).isEqualTo(-Math.PI);

    scene.others = 3;
    scene.play();
    assertThat(Radar.turnRadians(world, 1, 1)).isEqualTo(Math.PI);
  }
}
