package reprise.classic;

import java.awt.Graphics2D;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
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
  // Static, and so each robot's own: the engine loads every robot's classes apart.
  private static final Set<Pilot> ATTACHED = Collections.newSetFromMap(new WeakHashMap<>());
  private static final NotesFile NOTES = new NotesFile();
  private static WeakReference<AdvancedRobot> newest = new WeakReference<>(null);

  private Classic() {}

  /**
   * Has a pilot play every turn of this round. Call it at the start of {@code run()}, where
   * Robocode allows it the time to take memory and to warm the code up: about 250 ms at most.
   *
   * <p>The pilot plays first in each turn, before your event handlers and your loop. It does so
   * during calls that take many turns, such as {@code ahead(100)}, too. Your handlers still get all
   * their events. Where you order the same move or turn as the pilot, yours is carried out, to its
   * end. A pilot that has a gun fires before you can.
   *
   * <p>It frees the gun from the body's turn if the pilot turns the gun, and the radar from both if
   * the pilot turns the radar. Only a {@code TeamRobot} can tell who its teammates are.
   *
   * @throws IllegalStateException if the robot has a pilot already
   */
  public static void attach(AdvancedRobot robot, Pilot pilot) {
    long startNanos = System.nanoTime();
    Objects.requireNonNull(pilot, "pilot");
    Round round = Events.round(Objects.requireNonNull(robot, "robot"));
    if (robot.equals(newest.get())) {
      throw new IllegalStateException("this robot has a pilot already: attach one once a round");
    }
    newest = new WeakReference<>(robot);
    if (ATTACHED.add(pilot) && round.number() > 0) {
      robot.out.println(
          "This pilot is new, so it knows nothing of the earlier rounds. Keep it in a static field.");
    }
    pilot.newRound(round);
    EveryTurn everyTurn = new EveryTurn(robot, pilot);
    everyTurn.test();
    robot.addCustomEvent(everyTurn);
    if (robot.getTime() == 0) {
      WarmUps.play(pilot, round, startNanos);
    }
  }

  /**
   * Has a pilot remember from one duel to the next which way to fight each enemy: see {@link
   * Pilot#saveNotes}. Call it in every round, just after {@link #attach}. It loads one file of the
   * robot's data directory as the first round starts, and saves it as the last round starts. The
   * file takes at most 80,000 bytes, or what is left of the quota. In a melee it does nothing.
   *
   * <p>If the file cannot be loaded or saved, the robot's console says why, and the battle goes on.
   */
  public static void keepNotes(AdvancedRobot robot, Pilot pilot) {
    Objects.requireNonNull(pilot, "pilot");
    if (Objects.requireNonNull(robot, "robot").getOthers() != 1) {
      return;
    }
    try {
      if (robot.getRoundNum() == 0) {
        NOTES.load(robot, pilot);
      } else if (robot.getRoundNum() == robot.getNumRounds() - 1) {
        NOTES.save(robot, pilot);
      }
    } catch (IOException e) {
      robot.out.println("The pilot's notes: " + e.getMessage());
    }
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
