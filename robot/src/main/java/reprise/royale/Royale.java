package reprise.royale;

import dev.robocode.tankroyale.botapi.Bot;
import dev.robocode.tankroyale.botapi.events.Condition;
import java.util.Objects;
import reprise.gun.PatternGun;
import reprise.gun.Platform;
import reprise.tactics.Pilot;
import reprise.turn.Round;
import reprise.turn.Turn;

/**
 * Attaches a {@link Pilot} to a bot of Robocode Tank Royale.
 *
 * <pre>{@code
 * public static void main(String[] args) {
 *   Royale.warmUp(pilot);
 *   new MyBot().start();
 * }
 *
 * public void run() {
 *   Royale.attach(this, pilot);
 *   while (isRunning()) go();
 * }
 * }</pre>
 */
public final class Royale {
  private Royale() {}

  /**
   * Plays a made-up battle, so that the JVM has compiled the tactics before the first game. Call it
   * before {@code start()}, where no time limit runs. It takes about a second, and the pilot learns
   * nothing from it.
   */
  public static void warmUp(Pilot pilot) {
    Objects.requireNonNull(pilot, "pilot");
    // Each round of a melee ends as a duel, so this prepares for both.
    Round melee = new Round(Platform.TANK_ROYALE, 800, 600).setOthers(2);
    boolean more = true;
    while (more) {
      more = pilot.warmUp(melee);
    }
    PatternGun.warmUp();
  }

  /**
   * Has a pilot play every turn of this round. Call it at the start of {@code run()}. In a game's
   * first round the pilot forgets the last game, since an id may now be another bot's.
   *
   * <p>The pilot plays first in each turn, before your event handlers and your loop. It does so
   * during calls that take many turns, such as {@code forward(100)}, too. Your handlers still get
   * all their events. Where you give an order for the same part, yours is the one carried out.
   *
   * <p>If the pilot turns the gun, this frees the gun from the body's turn and turns fire assist
   * off. If the pilot turns the radar, it frees the radar from both. The pilot paints while the
   * bot's graphical debugging is on.
   */
  public static void attach(Bot bot, Pilot pilot) {
    Objects.requireNonNull(bot, "bot");
    Objects.requireNonNull(pilot, "pilot");
    Events events = new Events(bot, BotApi.teammateIds(bot));
    synchronized (pilot) {
      pilot.newRound(events.round());
    }
    EveryTurn everyTurn = new EveryTurn(bot, pilot, events);
    // Added first, so that a tick which arrives during the first turn is not passed over.
    BotApi.addCustomEvent(bot, everyTurn);
    everyTurn.test();
  }

  /** The bot API tests a condition once or more in every turn, before it hands out any event. */
  private static final class EveryTurn extends Condition {
    private final Bot bot;
    private final Pilot pilot;
    private final Events events;
    private final Controls controls;

    EveryTurn(Bot bot, Pilot pilot, Events events) {
      super("Reprise's pilot");
      this.bot = bot;
      this.pilot = pilot;
      this.events = events;
      controls = new Controls(bot);
    }

    @Override
    public boolean test() {
      // Each round has a thread of its own, and the connection's thread tests conditions too.
      synchronized (pilot) {
        Turn turn = bot.isRunning() ? events.nextTurn() : null;
        if (turn != null) {
          controls.obey(pilot.play(turn));
          if (BotApi.isDebuggingEnabled(bot)) {
            pilot.paint(new GraphicsCanvas(BotApi.graphics(bot)));
          }
        }
      }
      return false;
    }
  }
}
