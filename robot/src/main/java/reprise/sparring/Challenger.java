package reprise.sparring;

import reprise.gun.PatternGun;
import reprise.robot.Enemy;
import reprise.robot.Gunner;
import reprise.robot.Radar;
import robocode.AdvancedRobot;
import robocode.ScannedRobotEvent;
import robocode.SkippedTurnEvent;

/** The default gun by the challenges' rules: it stands still, and fires one power whenever cool. */
public abstract class Challenger extends AdvancedRobot {
  // The engine loads each robot's classes apart, so no two challengers share this.
  private static final PatternGun GUN = PatternGun.builder().build();

  private final Enemy enemy = new Enemy();
  private final double power;

  Challenger(double power) {
    this.power = power;
  }

  @Override
  public void run() {
    Radar radar = new Radar(this);
    Gunner gunner = new Gunner(this, GUN);
    while (true) {
      radar.lock(enemy);
      gunner.logAndFire(enemy);
      gunner.aim(enemy, getX(), getY(), Math.min(power, getEnergy()));
      execute();
    }
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent event) {
    enemy.onScan(this, event);
  }

  @Override
  public void onSkippedTurn(SkippedTurnEvent event) {
    GUN.turnSkipped();
  }
}
