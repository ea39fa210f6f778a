package reprise.sparring;

import reprise.gun.Gun;
import reprise.robot.radar.Radar;
import reprise.robot.world.Enemy;
import reprise.robot.world.SensingRobot;
import robocode.util.Utils;

/** A plainer gun than the default one, to practise dodging on. It stands and fires power 3. */
public abstract class Marksman extends SensingRobot {
  private static final double POWER = 3;

  private final Gun gun;

  Marksman(Gun gun) {
    this.gun = gun;
  }

  @Override
  public final void run() {
    Radar radar = new Radar(this, world);
    setAdjustGunForRobotTurn(true);
    gun.newRound(getBattleFieldWidth(), getBattleFieldHeight());
    while (true) {
      sense();
      radar.sweep();
      if (world.enemyCount() > 0 && world.enemy(0).tick == world.tick) {
        shootAt(world.enemy(0));
      }
      execute();
    }
  }

  private void shootAt(Enemy enemy) {
    double x = enemy.body.x();
    double y = enemy.body.y();
    double velocity = enemy.body.velocity();
    gun.scan(world.tick, getX(), getY(), x, y, enemy.headingRadians, velocity, enemy.energy);
    double power = Math.min(POWER, getEnergy());
    if (getGunHeat() == 0 && getGunTurnRemaining() == 0 && setFireBullet(power) != null) {
      gun.fired(power);
    }
    double heading = gun.aimHeading(getX(), getY(), power, 1);
    setTurnGunRightRadians(Utils.normalRelativeAngle(heading - getGunHeadingRadians()));
  }
}
