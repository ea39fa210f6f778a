package reprise.tactics.internal.gun;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import reprise.gun.MeleeGun;
import reprise.tactics.internal.world.Paint;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.Sketch;
import reprise.tactics.internal.world.World;

class AimPainterTest {
  private static final int TICKS = 400;

  @Test
  void paintsTheAimAndTheMatchedStretch() {
    assertThat(colors(100)).contains(Paint.YELLOW, Paint.MAGENTA);
  }

  @Test
  void paintsOnlyTheAimAtADisabledEnemy() {
    assertThat(colors(0)).contains(Paint.YELLOW).doesNotContain(Paint.MAGENTA);
  }

  /** Paints an aim at an enemy that has circled, and has this energy in the last scan. */
  private static List<Integer> colors(double lastEnergy) {
    MeleeGun gun = MeleeGun.builder().build();
    gun.newRound(800, 600, 1);
    double x = 400;
    double y = 300;
    for (int tick = 1; tick <= TICKS; tick++) {
      x += 5 * Math.sin(0.1 * tick);
      y += 5 * Math.cos(0.1 * tick);
      gun.scan("it", tick, 100, 100, x, y, 0.1 * tick, 5, tick < TICKS ? 100 : lastEnergy);
    }
    World world = Scene.of(100, 100, x, y).world;
    var painter = new AimPainter();
    painter.onAim(world.tick(), gun, gun.aim(TICKS, 100, 100, 0, 2), world.me, 400);

    var sketch = new Sketch();
    painter.paint(sketch, world);
    return sketch.colors();
  }
}
