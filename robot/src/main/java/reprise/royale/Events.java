package reprise.royale;

import dev.robocode.tankroyale.botapi.Bot;
import dev.robocode.tankroyale.botapi.BotState;
import dev.robocode.tankroyale.botapi.BulletState;
import dev.robocode.tankroyale.botapi.events.BotDeathEvent;
import dev.robocode.tankroyale.botapi.events.BotEvent;
import dev.robocode.tankroyale.botapi.events.BulletHitBotEvent;
import dev.robocode.tankroyale.botapi.events.BulletHitBulletEvent;
import dev.robocode.tankroyale.botapi.events.HitBotEvent;
import dev.robocode.tankroyale.botapi.events.HitByBulletEvent;
import dev.robocode.tankroyale.botapi.events.ScannedBotEvent;
import dev.robocode.tankroyale.botapi.events.SkippedTurnEvent;
import dev.robocode.tankroyale.botapi.events.TickEvent;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import reprise.gun.Platform;
import reprise.physics.Physics;
import reprise.turn.BulletEvent;
import reprise.turn.BulletEvent.Kind;
import reprise.turn.Round;
import reprise.turn.Scan;
import reprise.turn.Turn;

/** Reads a bot's state and events through one round, as the tactics take them. */
final class Events {
  private final Bot bot;
  private final int roundNumber;

  /** The names of those that live. The game counts only the enemies. */
  private final Set<String> teammates = new TreeSet<>();

  private int playedTick;
  private int skippedTick;

  Events(Bot bot, Collection<?> teammateIds) {
    this.bot = bot;
    roundNumber = bot.getRoundNumber();
    for (Object id : teammateIds) {
      teammates.add(id.toString());
    }
  }

  /** The game counts its rounds from 1, and has no seed. */
  Round round() {
    return new Round(Platform.TANK_ROYALE, bot.getArenaWidth(), bot.getArenaHeight())
        .setNumber(roundNumber - 1, bot.getNumberOfRounds())
        .setCoolingRate(bot.getGunCoolingRate())
        .setOthers(others(), teammates.toArray(new String[0]))
        .setSeed(ThreadLocalRandom.current().nextLong());
  }

  /**
   * Returns the newest tick's turn, or null if that has been returned or the bot is dead. Ticks
   * arrive on another thread, so the bot's state comes from one event and not from its getters.
   */
  @Nullable Turn nextTurn() {
    // In this order, since a tick is queued a moment before the getters show it.
    int now = bot.getTurnNumber();
    List<BotEvent> queue = bot.getEvents();
    TickEvent tick = now > playedTick ? find(now, queue) : null;
    if (tick == null || tick.getBotState().getEnergy() < 0) {
      return null;
    }
    Turn turn = stateOf(tick);
    for (BotEvent event : tick.getEvents()) {
      addSighting(event, turn);
    }
    int skips = 0;
    for (BotEvent event : queue) {
      int when = event.getTurnNumber();
      if (event instanceof TickEvent && when > playedTick && when <= turn.tick()) {
        ((TickEvent) event).getEvents().forEach(news -> addNews(news, turn));
      } else if (event instanceof SkippedTurnEvent && when > skippedTick) {
        // Before the first turn, the time went on taking memory and not on the tactics' work.
        skips += playedTick > 0 ? 1 : 0;
        skippedTick = when;
      }
    }
    playedTick = tick.getTurnNumber();
    return turn.setOthers(others()).setSkippedTurns(skips);
  }

  /** A thread that outlives its round finds the next round's ticks, and must not play them. */
  private @Nullable TickEvent find(int tick, List<BotEvent> queue) {
    for (BotEvent event : queue) {
      if (event instanceof TickEvent && event.getTurnNumber() == tick) {
        return ((TickEvent) event).getRoundNumber() == roundNumber ? (TickEvent) event : null;
      }
    }
    return null;
  }

  private int others() {
    return bot.getEnemyCount() + teammates.size();
  }

  private static Turn stateOf(TickEvent tick) {
    BotState me = tick.getBotState();
    return new Turn(tick.getTurnNumber())
        .setBody(me.getX(), me.getY(), radians(me.getDirection()), me.getSpeed(), me.getEnergy())
        .setGun(radians(me.getGunDirection()), me.getGunHeat())
        .setRadar(radians(me.getRadarDirection()));
  }

  /** Adds what says where a bot or a bullet is, which holds for one tick only. */
  private static void addSighting(BotEvent event, Turn turn) {
    if (event instanceof ScannedBotEvent) {
      ScannedBotEvent scan = (ScannedBotEvent) event;
      turn.addScan(
          new Scan(
              name(scan.getScannedBotId()),
              scan.getX(),
              scan.getY(),
              radians(scan.getDirection()),
              scan.getSpeed(),
              scan.getEnergy()));
    } else if (event instanceof HitByBulletEvent) {
      BulletState theirs = ((HitByBulletEvent) event).getBullet();
      turn.addBullet(bullet(Kind.THEIRS_HIT_US, theirs.getOwnerId(), theirs));
    } else if (event instanceof BulletHitBotEvent) {
      BulletHitBotEvent hit = (BulletHitBotEvent) event;
      turn.addBullet(bullet(Kind.OURS_HIT_ROBOT, hit.getVictimId(), hit.getBullet()));
    } else if (event instanceof BulletHitBulletEvent) {
      BulletHitBulletEvent hit = (BulletHitBulletEvent) event;
      int shooter = hit.getHitBullet().getOwnerId();
      // Two bullets of ours can collide too, and then each has an event.
      if (shooter != hit.getBullet().getOwnerId()) {
        turn.addBullet(bullet(Kind.THEIRS_HIT_BULLET, shooter, hit.getHitBullet()));
      }
      turn.addBullet(bullet(Kind.OURS_HIT_BULLET, shooter, hit.getBullet()));
    }
  }

  /** Adds what is worth knowing even from a tick that we came too late to play. */
  private void addNews(BotEvent event, Turn turn) {
    if (event instanceof HitBotEvent) {
      turn.addCollision(name(((HitBotEvent) event).getVictimId()));
    } else if (event instanceof BotDeathEvent) {
      String victim = name(((BotDeathEvent) event).getVictimId());
      turn.addDeath(victim);
      teammates.remove(victim);
    }
  }

  private static BulletEvent bullet(Kind kind, int botId, BulletState bullet) {
    return new BulletEvent(
        kind,
        name(botId),
        bullet.getX(),
        bullet.getY(),
        radians(bullet.getDirection()),
        bullet.getPower());
  }

  private static String name(int botId) {
    return Integer.toString(botId);
  }

  private static double radians(double direction) {
    return Physics.TANK_ROYALE.toRadians(direction);
  }
}
