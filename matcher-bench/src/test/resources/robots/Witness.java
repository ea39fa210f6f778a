package my;

import java.util.Random;
import reprise.physics.Body;
import reprise.robot.move.wave.AimedWave;
import reprise.robot.move.wave.EnemyWave;
import reprise.robot.move.wave.EnemyWaves;
import reprise.robot.move.wave.Shadows;
import reprise.robot.move.wave.SurfingFeatures;
import reprise.robot.move.wave.WaveListener;
import reprise.robot.radar.Radar;
import reprise.robot.steer.Orbit;
import reprise.robot.steer.Order;
import reprise.robot.steer.Wheels;
import reprise.robot.world.Enemy;
import reprise.robot.world.SensingRobot;
import reprise.robot.world.TrackedBullet;
import robocode.util.Utils;

/**
 * Circles a head-on gun that stands, and fires across the line of its bullets. For each of them it
 * prints the light that the shadows left there, and what the engine did with it.
 */
public class Witness extends SensingRobot implements WaveListener {
  private final Random random = new Random();
  private final EnemyWave[] coming = new EnemyWave[EnemyWaves.MOST];
  private final double[] lights = new double[EnemyWaves.MOST];

  @Override
  public void run() {
    sense();
    setAdjustGunForRobotTurn(true);
    Radar radar = new Radar(this, world);
    EnemyWaves waves = new EnemyWaves(world, this);
    Orbit orbit = new Orbit();
    orbit.setField(world.width, world.height);
    Order order = new Order();
    while (true) {
      sense();
      radar.sweep();
      Enemy enemy = world.duellist();
      waves.update(world, enemy);
      if (enemy != null) {
        // A bullet that is about to hit us is past shooting down.
        int near = waves.coming(world, 5, coming);
        if (near == 0 && getGunHeat() == 0 && getEnergy() > 1 && setFireBullet(0.1) != null) {
          world.onFired(getGunHeadingRadians(), 0.1);
        }
        orbit.setCentre(enemy.body.x(), enemy.body.y());
        orbit.steer(world.me, 1, 1 - enemy.distanceFrom(world.me) / 500, 3, order);
        Wheels.drive(this, order);
      }
      int count = waves.coming(world, 100, coming);
      for (int i = 0; i < count; i++) {
        lights[coming[i].slot] = coming[i].shadows.lightAt(0);
      }
      if (enemy != null) {
        double heading = aim(enemy, order, count == 0 ? null : coming[random.nextInt(count)]);
        setTurnGunRightRadians(Utils.normalRelativeAngle(heading - getGunHeadingRadians()));
      }
      execute();
    }
  }

  /** A heading that is likely to shade a wave's bullet, or else one near the enemy. */
  private double aim(Enemy enemy, Order order, EnemyWave shot) {
    Body next = new Body();
    next.copyFrom(world.me);
    next.step(order.velocity, order.turnRadians);
    double heading = 0;
    for (int tries = 0; tries < 30; tries++) {
      heading = enemy.bearingRadiansFrom(next) + 0.25 * (random.nextDouble() - 0.2);
      if (shot != null) {
        TrackedBullet bullet = new TrackedBullet();
        bullet.set(world.tick + 1, next.x(), next.y(), heading, 0.1);
        Shadows shadows = new Shadows();
        shadows.cast(bullet, shot.wave, shot.tick);
        if (shadows.lightAt(0) < 1) {
          break;
        }
      }
    }
    return heading;
  }

  @Override
  public void onFired(SurfingFeatures aimed, EnemyWave shot) {
    lights[shot.slot] = Double.NaN;
  }

  @Override
  public void onFound(EnemyWave shot, double offset, boolean hit) {
    out.println("light " + lights[shot.slot] + (hit ? " flew on" : " shot down"));
  }

  @Override
  public void onPassed(EnemyWave shot) {
    if (!shot.found) {
      out.println("light " + lights[shot.slot] + " flew on");
    }
  }

  @Override
  public void onMoment(SurfingFeatures aimed) {}

  @Override
  public void onVisit(AimedWave wave, double offset) {}
}
