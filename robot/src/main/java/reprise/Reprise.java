package reprise;

import java.awt.Color;
import java.awt.Graphics2D;
import org.jspecify.annotations.Nullable;
import reprise.physics.Body;
import reprise.robot.TurnReport;
import reprise.robot.WarmUps;
import reprise.robot.gun.BattleGun;
import reprise.robot.gun.ExpectedScore;
import reprise.robot.gun.Firepower;
import reprise.robot.gun.Gunner;
import reprise.robot.move.Movement;
import reprise.robot.radar.Radar;
import reprise.robot.shield.Shield;
import reprise.robot.shield.Trial;
import reprise.robot.world.Enemy;
import reprise.robot.world.SensingRobot;
import robocode.DeathEvent;
import robocode.SkippedTurnEvent;
import robocode.WinEvent;

/** A pattern matcher that surfs waves, or shoots bullets down where it can foretell them. */
public final class Reprise extends SensingRobot {
  /** The first round's time runs while the fields below are made. */
  private static final long LOADED_NANOS = System.nanoTime();

  // Static, since the engine makes a new robot for each round.
  private static final BattleGun GUN = new BattleGun();
  private static final Movement.Memory MOVES = new Movement.Memory();
  private static final ExpectedScore SCORE = new ExpectedScore();
  private static final Trial SHIELDING = new Trial();
  private static final WarmUps WARM_UPS = new WarmUps();
  private static final TurnReport TURNS = new TurnReport();

  private @Nullable Round round;

  /** Called by the engine. */
  public Reprise() {}

  @Override
  public void run() {
    long startNanos = getRoundNum() == 0 ? LOADED_NANOS : System.nanoTime();
    setColors(Color.DARK_GRAY, Color.ORANGE, Color.WHITE);
    sense();
    GUN.equip(getOthers(), getNumRounds());
    SCORE.newRound(world);
    round = new Round();
    WARM_UPS.play(startNanos, world.others > 1);
    while (true) {
      TURNS.start(getTime());
      round.playTurn();
      TURNS.stop();
      execute();
    }
  }

  @Override
  public void onPaint(Graphics2D graphics) {
    if (round != null) {
      round.paint(graphics);
    }
  }

  @Override
  public void onSkippedTurn(SkippedTurnEvent event) {
    GUN.onSkippedTurn();
    MOVES.onSkippedTurn();
  }

  @Override
  public void onWin(WinEvent event) {
    TURNS.roundDecided(getRoundNum() + 1, getNumRounds(), out);
  }

  @Override
  public void onDeath(DeathEvent event) {
    TURNS.roundDecided(getRoundNum() + 1, getNumRounds(), out);
  }

  /** The parts that start afresh in each round. */
  private final class Round {
    private final Radar radar = new Radar(Reprise.this, world);
    private final Movement movement = new Movement(world, MOVES);
    private final Shield shield = new Shield(world, SHIELDING);
    private final Gunner gunner = new Gunner(Reprise.this, world, GUN);

    Round() {
      gunner.castShadows(movement.cover(), SCORE);
      gunner.foilMirrors(movement.plan());
    }

    void playTurn() {
      sense();
      radar.sweep();
      gunner.logAndFire();
      movement.watch();
      shield.watch();
      SCORE.watch(world, shield.isRaised());
      Body next = shield.isRaised() ? shield.act(Reprise.this) : movement.move(Reprise.this);
      Enemy target = gunner.target();
      if (target != null && !shield.hasGun()) {
        gunner.aim(target, next, Firepower.choose(world, target, GUN.confidence(target), SCORE));
      }
    }

    void paint(Graphics2D graphics) {
      movement.paint(graphics);
      shield.paint(graphics);
      gunner.paint(graphics);
      if (world.others == 1) {
        SCORE.paint(graphics);
      }
    }
  }
}
