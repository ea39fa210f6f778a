package reprise.sparring;

import reprise.gun.MeleeGun;
import reprise.gun.PatternGun;
import reprise.robot.gun.BattleGun;
import reprise.robot.gun.Gunner;
import reprise.robot.radar.Radar;
import reprise.robot.world.SensingRobot;
import robocode.SkippedTurnEvent;

/** The default gun by the challenges' rules: it stands still, and fires one power whenever cool. */
public abstract class Challenger extends SensingRobot {
  // The engine loads each robot's classes apart, so no two challengers share this.
  private static final BattleGun GUN = new BattleGun(MeleeGun.builder().build());

  private final double power;

  Challenger(double power) {
    this.power = power;
  }

  @Override
  public void run() {
    Radar radar = new Radar(this, world);
    PatternGun.warmUp();
    Gunner gunner = new Gunner(this, world, GUN);
    while (true) {
      sense();
      radar.sweep();
      gunner.logAndFire();
      if (world.enemyCount() > 0) {
        gunner.aim(world.enemy(0), world.me, Math.min(power, world.energy));
      }
      execute();
    }
  }

  @Override
  public void onSkippedTurn(SkippedTurnEvent event) {
    GUN.onSkippedTurn();
  }
}
