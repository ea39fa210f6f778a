package reprise.tactics.internal.move;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.tactics.internal.world.Bullet;
import reprise.tactics.internal.world.Scene;
import reprise.tactics.internal.world.Sketch;
import reprise.tactics.internal.world.World;
import reprise.turn.Orders;

class MovementsTest {
  /**
   * We are held still until tick 36, after a head-on shot was ordered in tick 30. The shooter is
   * seen in every third tick. An enemy dies soon after the shot, or soon before it.
   */
  @ParameterizedTest
  @CsvSource({"0, 35", "1, 35", "1, 29"})
  void aBulletOfTheMeleeIsStillDodgedInTheDuel(int dead, int deathTick) {
    Scene scene = Scene.of(400, 100, 400, 400, 780, 580);
    World world = scene.world;
    var movements = new Movements(world, new Movements.Memory(world.round, true, true, false));
    var bullet = new Bullet();
    bullet.set(30, 400, 400, Math.PI, 2);
    for (int tick = 1; tick < 60; tick++) {
      if (tick == deathTick) {
        scene.kill(dead);
      }
      if (tick % 3 == 1 && (dead != 0 || tick < deathTick)) {
        scene.scan(0, 400, 400, 0, 0, tick > 30 ? 98 : 100);
      }
      if (dead != 1 || tick < deathTick) {
        scene.scan(1, 780, 580, 0, 0, 100);
      }
      scene.play();
      movements.watch();
      if (tick == 36) {
        var sketch = new Sketch();
        movements.paint(sketch);
        assertThat(sketch.marks)
            .as("the wave, where its bullet is")
            .anyMatch(dot -> Math.hypot(dot.x() - 400, dot.y() - (400 - 6 * 14)) < 16);
      }
      if (tick >= 36) {
        var box = new Rectangle2D.Double(world.me.x() - 18, world.me.y() - 18, 36, 36);
        assertThat(Scene.step(bullet, tick).intersects(box)).isFalse();
        var orders = new Orders();
        movements.move(orders);
        world.me.step(orders.velocity(), orders.turnRadians());
      }
    }
  }
}
