package reprise.royale;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.robocode.tankroyale.schema.BotIntent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import reprise.contract.Replay;
import reprise.gun.Platform;
import reprise.tactics.Pilot;
import reprise.turn.Orders;

/** A {@code .battle.gz}. It has all the events that the server sent to any bot. */
final class RoyaleReplay implements Replay {
  final JsonNode setup;
  private final List<JsonNode> ticks = new ArrayList<>();
  private final List<Moment> moments = new ArrayList<>();
  private final Map<Integer, Fired> bullets = new HashMap<>();
  private final Connection steered = new Connection();

  RoyaleReplay(String name) throws IOException {
    try (var in =
        new GZIPInputStream(getClass().getResourceAsStream("/records/" + name + ".battle.gz"))) {
      List<JsonNode> messages =
          new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(in).readAll();
      setup = messages.get(0).get("gameSetup");
      for (JsonNode message : messages) {
        if (message.has("botStates")) {
          ticks.add(message);
          moments.add(moment(message));
        }
      }
    }
  }

  @Override
  public Platform platform() {
    return Platform.TANK_ROYALE;
  }

  @Override
  public List<Moment> moments() {
    return moments;
  }

  @Override
  public void play(String robot, Pilot pilot) {
    play(robot, pilot, new Connection());
  }

  void play(String robot, Pilot pilot, Connection connection) {
    connection.startGame(Integer.parseInt(robot), setup);
    for (int i = 0; i < ticks.size(); i++) {
      if (moments.get(i).tick() == 1) {
        connection.startRound(moments.get(i).round() + 1);
      } else if (state(robot, i) != null) {
        connection.send(tickFor(robot, i));
        if (moments.get(i).tick() == 2) {
          Royale.attach(connection.bot, pilot);
        }
        connection.bot.clearEvents();
      }
    }
  }

  /** The server records the rates that it was sent. These bots had freed their gun and radar. */
  @Override
  public void assertLeadsToNext(String robot, int moment, Orders orders) {
    steered.startGame(Integer.parseInt(robot), setup);
    steered.startRound(1);
    steered.send(tickFor(robot, moment));
    new Controls(steered.bot).obey(orders);

    BotIntent intent = steered.intent();
    JsonNode next = state(robot, moment + 1);
    assertThat(
            new double[] {
              intent.getTargetSpeed(),
              intent.getTurnRate(),
              intent.getGunTurnRate(),
              intent.getRadarTurnRate(),
              Objects.requireNonNullElse(intent.getFirepower(), 0.0)
            })
        .containsExactly(
            new double[] {
              next.get("speed").asDouble(),
              next.get("turnRate").asDouble(),
              next.get("gunTurnRate").asDouble(),
              next.get("radarTurnRate").asDouble(),
              orders.firepower()
            },
            within(1e-9));
    assertThat(
            List.of(
                intent.getAdjustGunForBodyTurn(),
                intent.getAdjustRadarForBodyTurn(),
                intent.getAdjustRadarForGunTurn(),
                intent.getFireAssist()))
        .containsExactly(true, true, true, false);
  }

  /** Returns a tick with the events that the server addresses to one bot. */
  ObjectNode tickFor(String robot, int moment) {
    JsonNode all = ticks.get(moment);
    ObjectNode tick = Connection.message("TickEventForBot");
    tick.set("roundNumber", all.get("roundNumber"));
    tick.set("turnNumber", all.get("turnNumber"));
    tick.set("botState", state(robot, moment));
    tick.set("enemyCount", state(robot, moment).get("enemyCount"));
    tick.putArray("bulletStates");
    ArrayNode events = tick.putArray("events");
    for (JsonNode event : all.get("events")) {
      if (isFor(robot, event)) {
        events.add(event);
      }
      if (event.at("/hitBullet/ownerId").asText().equals(robot)) {
        // The recording has a collision once. Each owner is told with its own bullet first.
        ObjectNode mirrored = events.addObject().setAll((ObjectNode) event);
        mirrored.set("bullet", event.get("hitBullet"));
        mirrored.set("hitBullet", event.get("bullet"));
      }
    }
    return tick;
  }

  private static boolean isFor(String robot, JsonNode event) {
    boolean victim = event.path("victimId").asText().equals(robot);
    boolean owner = event.at("/bullet/ownerId").asText().equals(robot);
    return switch (event.get("type").asText()) {
      case "BotDeathEvent" -> true;
      case "ScannedBotEvent" -> event.get("scannedByBotId").asText().equals(robot);
      case "BotHitBotEvent" -> event.get("botId").asText().equals(robot);
      default -> victim || owner;
    };
  }

  private JsonNode state(String robot, int moment) {
    for (JsonNode bot : ticks.get(moment).get("botStates")) {
      if (bot.get("id").asText().equals(robot)) {
        return bot;
      }
    }
    return null;
  }

  private Moment moment(JsonNode tick) {
    Moment moment =
        new Moment(
            tick.get("roundNumber").asInt() - 1,
            tick.get("turnNumber").asInt(),
            new TreeMap<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new HashSet<>());
    for (JsonNode bot : tick.get("botStates")) {
      if (bot.get("energy").asDouble() >= 0) {
        moment.robots().put(bot.get("id").asText(), state(bot));
      }
    }
    for (JsonNode event : tick.get("events")) {
      if (event.get("type").asText().equals("BulletFiredEvent")) {
        JsonNode bullet = event.get("bullet");
        Fired fired =
            new Fired(
                bullet.get("ownerId").asText(), moment.tick() - 1, bullet.get("power").asDouble());
        bullets.put(bullet.get("bulletId").asInt(), fired);
        moment.fired().add(fired);
      }
    }
    for (JsonNode event : tick.get("events")) {
      switch (event.get("type").asText()) {
        case "BulletHitBotEvent", "BulletHitBulletEvent" ->
            event.findValues("bulletId").forEach(id -> moment.ended().add(bullets.get(id.asInt())));
        case "BotHitWallEvent", "BotHitBotEvent" ->
            moment.crashed().add(event.get("victimId").asText());
        default -> {}
      }
    }
    return moment;
  }

  private static State state(JsonNode bot) {
    return new State(
        bot.get("x").asDouble(),
        bot.get("y").asDouble(),
        heading(bot.get("direction")),
        bot.get("speed").asDouble(),
        bot.get("energy").asDouble(),
        heading(bot.get("gunDirection")),
        bot.get("gunHeat").asDouble(),
        heading(bot.get("radarDirection")));
  }

  private static double heading(JsonNode direction) {
    double radians = Math.toRadians(direction.asDouble());
    return Math.atan2(Math.cos(radians), Math.sin(radians));
  }
}
