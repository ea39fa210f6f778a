package reprise.robot.gun;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import reprise.gun.MeleeGun;
import reprise.robot.world.World;
import reprise.robot.world.Worlds;

class AimPainterTest {
  private static final int TICKS = 400;

  @Test
  void paintsTheAimAndTheMatchedStretch() {
    assertThat(pixels(100)).contains(Color.YELLOW.getRGB(), Color.MAGENTA.getRGB());
  }

  @Test
  void paintsOnlyTheAimAtADisabledEnemy() {
    assertThat(pixels(0)).contains(Color.YELLOW.getRGB()).doesNotContain(Color.MAGENTA.getRGB());
  }

  /** Paints an aim at an enemy that has circled, and has this energy in the last scan. */
  private static int[] pixels(double lastEnergy) {
    MeleeGun gun = MeleeGun.builder().build();
    gun.newRound(800, 600, 1);
    double x = 400;
    double y = 300;
    for (int tick = 1; tick <= TICKS; tick++) {
      x += 5 * Math.sin(0.1 * tick);
      y += 5 * Math.cos(0.1 * tick);
      gun.scan("it", tick, 100, 100, x, y, 0.1 * tick, 5, tick < TICKS ? 100 : lastEnergy);
    }
    World world = Worlds.of(100, 100, x, y);
    var painter = new AimPainter();
    painter.onAim(world.tick, gun, gun.aim(TICKS, 100, 100, 0, 2), world.me, 400);

    var image = new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    painter.paint(graphics, world);
    graphics.dispose();
    return Arrays.stream(image.getRGB(0, 0, 800, 600, null, 0, 800)).distinct().toArray();
  }
}
