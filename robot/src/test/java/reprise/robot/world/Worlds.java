package reprise.robot.world;

import java.awt.geom.Line2D;

/** Rounds for tests, on 800 by 600. */
public final class Worlds {
  private Worlds() {}

  /** We stand at one point, and an enemy with 100 energy at each further pair of coordinates. */
  public static World of(double x, double y, double... enemies) {
    var world = new World();
    world.setField(800, 600);
    world.me.place(x, y, 0, 0);
    world.energy = 100;
    world.others = enemies.length / 2;
    for (int i = 0; i < enemies.length; i += 2) {
      world.meet("enemy " + i / 2).scan(0, enemies[i], enemies[i + 1], 0, 0, 100);
    }
    return world;
  }

  /** What a bullet flies in the turn after a tick. */
  public static Line2D step(TrackedBullet bullet, long tick) {
    double from = (tick - bullet.tick) * bullet.speed();
    double to = from + bullet.speed();
    return new Line2D.Double(
        bullet.x + from * bullet.east,
        bullet.y + from * bullet.north,
        bullet.x + to * bullet.east,
        bullet.y + to * bullet.north);
  }
}
