package reprise;

import java.awt.Color;
import java.awt.Graphics2D;
import reprise.classic.Classic;
import reprise.tactics.Pilot;
import robocode.Condition;
import robocode.DeathEvent;
import robocode.TeamRobot;
import robocode.WinEvent;

/** A pattern matcher that surfs waves, or shoots bullets down where it can foretell them. */
public final class Reprise extends TeamRobot {
  // Static, since the engine makes a new robot for each round.
  private static final Pilot PILOT = Pilot.builder().all().build();
  private static final TurnReport TURNS = new TurnReport();

  /** Called by the engine. */
  public Reprise() {}

  @Override
  public void run() {
    setColors(Color.DARK_GRAY, Color.ORANGE, Color.WHITE);
    // Added first, so that the pilot's work is timed.
    addCustomEvent(
        new Condition() {
          @Override
          public boolean test() {
            TURNS.start(getTime());
            return false;
          }
        });
    Classic.attach(this, PILOT);
    Classic.keepNotes(this, PILOT);
    while (true) {
      execute();
      TURNS.stop(getTime());
    }
  }

  @Override
  public void onPaint(Graphics2D graphics) {
    Classic.paint(graphics, PILOT);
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
