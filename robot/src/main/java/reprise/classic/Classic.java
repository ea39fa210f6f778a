package reprise.classic;

import java.awt.Graphics2D;
import java.util.Objects;
import reprise.tactics.Pilot;
import reprise.turn.Round;
import robocode.AdvancedRobot;
import robocode.Condition;

/**
 * Attaches a {@link Pilot} to a robot of classic Robocode.
 *
 * <pre>{@code
 * public void run() {
 *   Classic.attach(this, pilot);
 *   while (true) execute();
 * }
 * }</pre>
 */
public final class Classic {
  private Classic() {}

  /**
   * Has a pilot play every turn of this round. Call it at the start of {@code run()}, before any
   * call that takes a turn: it takes memory and warms the code up, for about 250 ms at most.
   *
   * <p>The pilot plays first in each turn, before your event handlers and your loop. It does so
   * during calls that take many turns, such as {@code ahead(100)}, too. Your handlers still get all
   * their events. Where you give an order for the same part, yours is the one carried out.
   *
   * <p>It frees the gun from the body's turn if the pilot turns the gun, and the radar from both if
   * the pilot turns the radar. Only a {@code TeamRobot} can tell who its teammates are.
   */
  public static void attach(AdvancedRobot robot, Pilot pilot) {
    long startNanos = System.nanoTime();
    Objects.requireNonNull(pilot, "pilot");
    Round round = Events.round(Objects.requireNonNull(robot, "robot"));
    pilot.newRound(round);
    EveryTurn everyTurn = new EveryTurn(robot, pilot);
    everyTurn.test();
    robot.addCustomEvent(everyTurn);
    WarmUps.play(pilot, round, startNanos);
  }

  /**
   * Paints what a pilot thinks. Call it from your {@code onPaint}: Robocode asks only a robot that
   * has that method to paint.
   */
  public static void paint(Graphics2D graphics, Pilot pilot) {
    pilot.paint(new GraphicsCanvas(Objects.requireNonNull(graphics, "graphics")));
  }

  /** The engine tests a condition in every turn, before it hands out any event. */
  private static final class EveryTurn extends Condition {
    private final AdvancedRobot robot;
    private final Pilot pilot;
    private final Controls controls;
    private long playedTick = -1;

    EveryTurn(AdvancedRobot robot, Pilot pilot) {
      super("Reprise's pilot");
      this.robot = robot;
      this.pilot = pilot;
      controls = new Controls(robot);
    }

    @Override
    public boolean test() {
      // The engine tests once more when the robot's round is over.
      if (robot.getTime() > playedTick) {
        playedTick = robot.getTime();
        controls.obey(pilot.play(Events.turn(robot, robot.getAllEvents())));
      }
      return false;
    }
  }
}
