package reprise.robot.world;

import reprise.physics.Physics;
import robocode.AdvancedRobot;
import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.RobotDeathEvent;
import robocode.Rules;
import robocode.ScannedRobotEvent;

/** A robot that turns the engine's events into a {@link World}. */
public abstract class SensingRobot extends AdvancedRobot {
  protected final World world = new World();

  /** For subclasses. */
  protected SensingRobot() {}

  /** Reads our own state. Call it first in each turn. */
  protected final void sense() {
    world.setField(getBattleFieldWidth(), getBattleFieldHeight());
    world.advanceTo(getTime());
    world.headingRadians = getHeadingRadians();
    world.me.place(getX(), getY(), world.headingRadians, getVelocity());
    world.energy = getEnergy();
    world.gunHeat = getGunHeat();
    world.gunHeadingRadians = getGunHeadingRadians();
    world.coolingRate = getGunCoolingRate();
    world.others = getOthers();
  }

  @Override
  public final void onScannedRobot(ScannedRobotEvent scan) {
    // A scan from before a skipped turn was measured from where we no longer are.
    if (scan.isSentryRobot() || scan.getTime() != getTime()) {
      return;
    }
    sense();
    double bearingRadians = world.headingRadians + scan.getBearingRadians();
    world
        .meet(scan.getName())
        .scan(
            world.tick,
            world.me.x() + scan.getDistance() * Math.sin(bearingRadians),
            world.me.y() + scan.getDistance() * Math.cos(bearingRadians),
            scan.getHeadingRadians(),
            scan.getVelocity(),
            scan.getEnergy());
  }

  @Override
  public final void onHitByBullet(HitByBulletEvent hit) {
    world.credit(hit.getName(), Rules.getBulletHitBonus(hit.getPower()));
    found(hit.getBullet(), true);
  }

  @Override
  public final void onBulletHitBullet(BulletHitBulletEvent hit) {
    found(hit.getHitBullet(), false);
    world.onSpent(hit.getTime(), hit.getBullet().getX(), hit.getBullet().getY());
  }

  @Override
  public final void onBulletHit(BulletHitEvent hit) {
    double damage = Physics.bulletDamage(hit.getBullet().getPower());
    world.credit(hit.getName(), -damage);
    world.hitsDealt++;
    world.damageDealt += damage;
    world.onSpent(hit.getTime(), hit.getBullet().getX(), hit.getBullet().getY());
  }

  @Override
  public final void onHitRobot(HitRobotEvent hit) {
    world.credit(hit.getName(), -Rules.ROBOT_HIT_DAMAGE);
  }

  @Override
  public final void onRobotDeath(RobotDeathEvent death) {
    world.bury(death.getName());
  }

  private void found(Bullet bullet, boolean hit) {
    world.advanceTo(getTime());
    world.onFound(bullet.getX(), bullet.getY(), bullet.getHeadingRadians(), bullet.getPower(), hit);
  }
}
