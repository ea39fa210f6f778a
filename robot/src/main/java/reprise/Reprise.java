package reprise;

import java.awt.Color;
import reprise.gun.PatternGun;
import reprise.robot.Enemy;
import reprise.robot.Firepower;
import reprise.robot.Gunner;
import reprise.robot.Radar;
import reprise.robot.RandomOrbit;
import reprise.robot.TurnReport;
import robocode.AdvancedRobot;
import robocode.DeathEvent;
import robocode.ScannedRobotEvent;
import robocode.SkippedTurnEvent;
import robocode.WinEvent;

/** A duellist: a radar lock, a random orbit, and a pattern gun that remembers a million ticks. */
public final class Reprise extends AdvancedRobot {
  private static final int LOG_FRAMES = 1_000_000;

  // Static, since the engine makes a new robot for each round.
  private static final PatternGun GUN = PatternGun.builder().capacity(LOG_FRAMES).build();
  private static final TurnReport TURNS = new TurnReport();

  private final Enemy enemy = new Enemy();

  /** Called by the engine. */
  public Reprise() {}

  @Override
  public void run() {
    setColors(Color.DARK_GRAY, Color.ORANGE, Color.WHITE);
    Radar radar = new Radar(this);
    RandomOrbit orbit = new RandomOrbit(this);
    Gunner gunner = new Gunner(this, GUN);
    while (true) {
      TURNS.start(getTime());
      radar.lock(enemy);
      gunner.logAndFire(enemy);
      orbit.move(enemy);
      double power = Firepower.choose(gunner.confidence(), getEnergy(), enemy);
      gunner.aim(enemy, orbit.nextX(), orbit.nextY(), power);
      TURNS.stop();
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

  @Override
  public void onWin(WinEvent event) {
    TURNS.roundDecided(getRoundNum() + 1, getNumRounds(), out);
  }

  @Override
  public void onDeath(DeathEvent event) {
    TURNS.roundDecided(getRoundNum() + 1, getNumRounds(), out);
  }
}
