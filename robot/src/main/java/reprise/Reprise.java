package reprise;

import java.awt.Color;
import java.awt.Graphics2D;
import org.jspecify.annotations.Nullable;
import reprise.robot.TurnReport;
import reprise.robot.gun.BattleGun;
import reprise.robot.gun.Firepower;
import reprise.robot.gun.Gunner;
import reprise.robot.move.Movement;
import reprise.robot.radar.Radar;
import reprise.robot.world.Enemy;
import reprise.robot.world.SensingRobot;
import robocode.DeathEvent;
import robocode.SkippedTurnEvent;
import robocode.WinEvent;

/** A pattern matcher that surfs waves in a duel, and seeks the least risk in a melee. */
public final class Reprise extends SensingRobot {
  // Static, since the engine makes a new robot for each round.
  private static final BattleGun GUN = new BattleGun();
  private static final Movement MOVEMENT = new Movement();
  private static final TurnReport TURNS = new TurnReport();

  private @Nullable Gunner gunner;

  /** Called by the engine. */
  public Reprise() {}

  @Override
  public void run() {
    setColors(Color.DARK_GRAY, Color.ORANGE, Color.WHITE);
    sense();
    GUN.equip(getOthers(), getNumRounds());
    MOVEMENT.newRound(world);
    Radar radar = new Radar(this, world);
    Gunner gunner = new Gunner(this, world, GUN);
    this.gunner = gunner;
    while (true) {
      TURNS.start(getTime());
      sense();
      radar.sweep();
      gunner.logAndFire();
      MOVEMENT.move(this, world);
      Enemy target = gunner.target();
      if (target != null) {
        double power = Firepower.choose(world, target, GUN.confidence(target));
        gunner.aim(target, MOVEMENT.next(), power);
      }
      TURNS.stop();
      execute();
    }
  }

  @Override
  public void onPaint(Graphics2D graphics) {
    MOVEMENT.paint(graphics, world);
    if (gunner != null) {
      gunner.paint(graphics);
    }
  }

  @Override
  public void onSkippedTurn(SkippedTurnEvent event) {
    GUN.onSkippedTurn();
    MOVEMENT.onSkippedTurn();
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
