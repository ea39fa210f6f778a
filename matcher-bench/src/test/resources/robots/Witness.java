package my;

import java.util.Random;
import reprise.classic.Classic;
import reprise.physics.Body;
import reprise.tactics.Movement;
import reprise.tactics.Pilot;
import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.steer.Orbit;
import reprise.tactics.internal.wave.AimedWave;
import reprise.tactics.internal.wave.EnemyWave;
import reprise.tactics.internal.wave.EnemyWaves;
import reprise.tactics.internal.wave.Shadows;
import reprise.tactics.internal.wave.SurfingFeatures;
import reprise.tactics.internal.wave.WaveListener;
import reprise.tactics.internal.world.Bullet;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;
import reprise.turn.BulletEvent;
import reprise.turn.Orders;
import reprise.turn.Round;
import reprise.turn.Turn;
import robocode.AdvancedRobot;
import robocode.util.Utils;

/**
 * Circles a head-on gun that stands, and fires across the line of its bullets. For each of them it
 * prints the light that the shadows left there, and what the engine did with it.
 */
public class Witness extends AdvancedRobot implements Movement, WaveListener {
  private final Random random = new Random(1);
  private final EnemyWave[] coming = new EnemyWave[EnemyWaves.MOST];
  private final double[] lights = new double[EnemyWaves.MOST];
  private final Orbit orbit = new Orbit();
  private final Drive drive = new Drive();
  private World world;
  private EnemyWaves waves;

  @Override
  public void run() {
    setAdjustGunForRobotTurn(true);
    Classic.attach(this, Pilot.builder().radar().movement(this).build());
    while (true) {
      execute();
    }
  }

  @Override
  public void newRound(Round round) {
    world = new World(round);
    waves = new EnemyWaves(world);
    waves.setListener(this);
    orbit.setField(round.width(), round.height(), 0);
  }

  @Override
  public void move(Turn turn, Orders orders) {
    int changes = world.ownBullets.changes();
    world.read(turn);
    for (BulletEvent bullet : turn.bullets()) {
      if (bullet.kind() == BulletEvent.Kind.OURS_HIT_BULLET
          && world.ownBullets.changes() == changes) {
        out.println("light lost a bullet");
      }
    }
    Enemy enemy = world.duellist();
    waves.update(world, enemy);
    if (enemy != null) {
      // A bullet that is about to hit us is past shooting down.
      int near = waves.coming(world, 5, coming);
      if (near == 0 && getGunHeat() == 0 && getEnergy() > 1 && setFireBullet(0.1) != null) {
        world.onFired(0.1);
      }
      orbit.setCentre(enemy.body.x(), enemy.body.y());
      orbit.steer(world.me, 1, 1 - enemy.distanceFrom(world.me) / 500, 3, drive);
      orders.drive(drive.velocity, drive.turnRadians);
    }
    int count = waves.coming(world, 100, coming);
    for (int i = 0; i < count; i++) {
      lights[coming[i].slot] = coming[i].shadows.lightAt(0);
    }
    if (enemy != null) {
      double heading = aim(enemy, drive, count == 0 ? null : coming[random.nextInt(count)]);
      setTurnGunRightRadians(Utils.normalRelativeAngle(heading - getGunHeadingRadians()));
    }
  }

  /** A heading that is likely to shade a wave's bullet, or else one near the enemy. */
  private double aim(Enemy enemy, Drive drive, EnemyWave shot) {
    Body next = new Body();
    next.copyFrom(world.me);
    next.step(drive.velocity, drive.turnRadians);
    double heading = 0;
    for (int tries = 0; tries < 30; tries++) {
      heading = enemy.bearingRadiansFrom(next) + 0.25 * (random.nextDouble() - 0.2);
      if (shot != null) {
        Bullet bullet = new Bullet();
        bullet.set(world.tick() + 1, next.x(), next.y(), heading, 0.1);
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
