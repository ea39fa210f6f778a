package reprise.robot.gun;

import java.awt.Graphics2D;
import org.jspecify.annotations.Nullable;
import reprise.gun.Aim;
import reprise.gun.MeleeGun;
import reprise.physics.Body;
import reprise.robot.world.Cover;
import reprise.robot.world.Enemy;
import reprise.robot.world.Plan;
import reprise.robot.world.World;
import robocode.AdvancedRobot;
import robocode.util.Utils;

/**
 * Works a {@link BattleGun} from a robot. A bullet leaves before the gun turns, so each tick first
 * fires along the last tick's aim, and then aims for the next.
 */
public final class Gunner {
  /** The gun turns 20 degrees a tick. A lead of more than 40 is rare, and waits one more tick. */
  private static final int AIMING_TICKS = 2;

  private static final double ALIGNED_RADIANS = 1e-6;

  private final AdvancedRobot robot;
  private final World world;
  private final BattleGun battle;
  private final MeleeGun gun;

  /** How many of the world's dead the gun has been told of. */
  private int buried;

  /** The enemy that the last tick aimed at, if it aimed. */
  private @Nullable String aimedAt;

  private double aimedPower;
  private double confidence;

  /** What we had when the power was chosen. A challenger means to fire the last of it. */
  private double aimedEnergy;

  private @Nullable ShadowAim shadowAim;
  private @Nullable MirrorAim mirrorAim;

  /** Null until the engine asks us to paint. */
  private @Nullable AimPainter painter;

  /** Starts a round. */
  public Gunner(AdvancedRobot robot, World world, BattleGun battle) {
    this.robot = robot;
    this.world = world;
    this.battle = battle;
    gun = battle.gun();
    robot.setAdjustGunForRobotTurn(true);
    gun.newRound(robot.getBattleFieldWidth(), robot.getBattleFieldHeight(), robot.getOthers());
  }

  /** Lets bullet shadows bend the aims of a duel. */
  public void castShadows(Cover cover, ExpectedScore score) {
    shadowAim = new ShadowAim(world, cover, score);
  }

  /** Lets a duel's aims go by our own plan, if the enemy mirrors us. */
  public void foilMirrors(Plan plan) {
    mirrorAim = new MirrorAim(world, battle.mirror, plan);
  }

  /** Logs this tick's deaths and scans, and fires if the gun is cool and on its aim. */
  public void logAndFire() {
    for (; buried < world.dead.size(); buried++) {
      gun.died(world.dead.get(buried));
    }
    for (int i = 0; i < world.enemyCount(); i++) {
      if (world.enemy(i).tick == world.tick) {
        log(world.enemy(i));
      }
    }
    int bullets = world.ownBulletCount;
    if (aimedAt != null
        && world.others > 0
        && (world.energy >= aimedEnergy || Firepower.canSpare(world, aimedPower))
        && robot.getGunHeat() == 0
        && Math.abs(robot.getGunTurnRemainingRadians()) < ALIGNED_RADIANS
        && robot.setFireBullet(aimedPower) != null) {
      battle.onFired(aimedAt, aimedPower, confidence);
      world.onFired(robot.getGunHeadingRadians(), aimedPower);
    }
    if (mirrorAim != null) {
      mirrorAim.watch(world.ownBulletCount > bullets);
    }
    aimedAt = null;
  }

  /** Returns the enemy to choose a power for: the one last aimed at, or any that is in sight. */
  public @Nullable Enemy target() {
    String name = gun.target();
    Enemy enemy = name == null ? null : world.find(name);
    return enemy != null || world.enemyCount() == 0 ? enemy : world.enemy(0);
  }

  /**
   * Turns the gun for a shot from where we will be in the next tick: in a duel at this enemy, and
   * in a melee at whoever is likeliest to be hit. A power of 0 holds fire.
   */
  public void aim(Enemy enemy, Body next, double power) {
    double gunRadians = robot.getGunHeadingRadians();
    double headingRadians = enemy.bearingRadiansFrom(next);
    boolean nearlyCool = robot.getGunHeat() < (AIMING_TICKS + 0.5) * robot.getGunCoolingRate();
    if (power > 0 && (nearlyCool || world.others > 1)) {
      Aim aim = gun.aim(world.tick, next.x(), next.y(), gunRadians, power);
      headingRadians = aim.heading();
      if (nearlyCool) {
        if (world.others == 1) {
          headingRadians = inDuel(aim, enemy, next, power);
        }
        aimedAt = gun.target();
        aimedPower = power;
        aimedEnergy = world.energy;
        confidence = aim.confidence();
        if (painter != null) {
          painter.onAim(world.tick, gun, aim, next, enemy.distanceFrom(next));
        }
      }
    }
    robot.setTurnGunRightRadians(Utils.normalRelativeAngle(headingRadians - gunRadians));
  }

  /** Paints the newest aim and our waves. */
  public void paint(Graphics2D graphics) {
    if (painter == null) {
      painter = new AimPainter();
    }
    painter.paint(graphics, world);
    if (shadowAim != null) {
      shadowAim.paint(graphics);
    }
    if (mirrorAim != null) {
      mirrorAim.paint(graphics);
    }
  }

  private double inDuel(Aim aim, Enemy enemy, Body next, double power) {
    if (mirrorAim != null && mirrorAim.aim(enemy, next, power, aim.confidence())) {
      return mirrorAim.headingRadians(next);
    }
    return shadowAim == null ? aim.heading() : shadowAim.headingRadians(aim, enemy, next, power);
  }

  private void log(Enemy enemy) {
    gun.scan(
        enemy.name,
        world.tick,
        world.me.x(),
        world.me.y(),
        enemy.body.x(),
        enemy.body.y(),
        enemy.headingRadians,
        enemy.body.velocity(),
        enemy.energy);
  }
}
