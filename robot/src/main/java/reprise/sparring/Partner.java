package reprise.sparring;

import java.util.Random;
import reprise.robot.radar.Radar;
import reprise.robot.steer.Orbit;
import reprise.robot.steer.Order;
import reprise.robot.steer.Wheels;
import reprise.robot.world.Enemy;
import reprise.robot.world.SensingRobot;

/** A target that watches its enemy and reacts, a tick at a time. It never fires. */
public abstract class Partner extends SensingRobot {
  /** The distance that {@link #circle} leans towards. */
  private static final double DISTANCE = 450;

  final Random random = new Random();
  final Order order = new Order();

  private final Orbit orbit = new Orbit();

  Partner() {}

  /** Writes this tick's {@link #order}. */
  abstract void move(Enemy enemy);

  @Override
  public final void run() {
    Radar radar = new Radar(this, world);
    orbit.setField(getBattleFieldWidth(), getBattleFieldHeight());
    while (true) {
      sense();
      radar.sweep();
      order.stop();
      if (world.enemyCount() > 0) {
        move(world.enemy(0));
      }
      Wheels.drive(this, order);
      execute();
    }
  }

  /** Circles the enemy, clockwise for a side of +1, and slides along the walls. */
  final void circle(Enemy enemy, int side, double speed) {
    orbit.setCentre(enemy.body.x(), enemy.body.y());
    orbit.steer(world.me, side, 1 - enemy.distanceFrom(world.me) / DISTANCE, speed, order);
  }
}
