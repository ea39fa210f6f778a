package reprise.bench.recording.royale;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reprise.bench.recording.Field;
import reprise.bench.recording.MalformedRecordException;
import reprise.bench.recording.Refusal;
import reprise.bench.recording.Turn;
import reprise.bench.recording.TurnReader;
import reprise.gun.Platform;
import reprise.internal.Angles;
import reprise.physics.Physics;

/** Streams a recording of Tank Royale: the server's messages to an observer, as lines of JSON. */
public final class TankRoyaleTurns extends TurnReader {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final List<String> LAST_MESSAGES =
      List.of("GameEndedEventForObserver", "GameAbortedEvent");

  private final JsonParser messages;
  private boolean ended;

  public TankRoyaleTurns(InputStream bytes) throws IOException {
    super(bytes);
    messages = JSON.createParser(bytes);
  }

  @Override
  public @Nullable Turn next() throws IOException {
    for (JsonNode message = message(); message != null; message = message()) {
      String type = message.path("type").asText();
      if (type.equals("GameStartedEventForObserver")) {
        start(message);
      } else if (field == null) {
        throw new MalformedRecordException(
            "this JSON is not a Tank Royale battle, which opens with GameStartedEventForObserver");
      } else if (type.equals("TickEventForObserver")) {
        return turn(message);
      }
      ended |= LAST_MESSAGES.contains(type);
    }
    if (!ended) {
      throw new MalformedRecordException("the file is cut off: no message ends the game");
    }
    return null;
  }

  @Override
  public long line() {
    return messages.currentLocation().getLineNr();
  }

  private @Nullable JsonNode message() throws IOException {
    try {
      return messages.nextToken() == null ? null : messages.readValueAsTree();
    } catch (JsonEOFException e) {
      throw new MalformedRecordException("the file is cut off");
    } catch (JsonProcessingException e) {
      throw new MalformedRecordException("the JSON is malformed: " + e.getOriginalMessage());
    }
  }

  private void start(JsonNode message) throws IOException {
    if (field != null) {
      throw new MalformedRecordException("a second battle starts; give each a file of its own");
    }
    JsonNode setup = message.path("gameSetup");
    field =
        new Field(number(setup, "arenaWidth"), number(setup, "arenaHeight"), Platform.TANK_ROYALE);
    for (JsonNode bot : message.path("participants")) {
      String name = bot.path("name").asText() + " " + bot.path("version").asText();
      names.put((int) number(bot, "id"), name.strip());
    }
  }

  private static Turn turn(JsonNode message) throws IOException {
    List<Turn.Robot> robots = new ArrayList<>();
    List<Turn.Robot> killed = new ArrayList<>();
    for (JsonNode bot : message.path("botStates")) {
      double energy = number(bot, "energy");
      // A bot dies when its energy falls below 0, and is shown once more.
      (energy >= 0 ? robots : killed)
          .add(
              new Turn.Robot(
                  (int) number(bot, "id"),
                  number(bot, "x"),
                  number(bot, "y"),
                  radians(number(bot, "direction")),
                  number(bot, "speed"),
                  energy,
                  number(bot, "gunHeat"),
                  radians(bot.path("gunDirection").asDouble())));
    }
    int round = (int) number(message, "roundNumber") - 1;
    return new Turn(round, (int) number(message, "turnNumber"), robots, bullets(message), killed);
  }

  /** A bullet that ends in a turn is only in its events, even if it was fired in that turn. */
  private static List<Turn.Bullet> bullets(JsonNode message) throws IOException {
    List<Turn.Bullet> bullets = new ArrayList<>();
    for (JsonNode bullet : message.path("bulletStates")) {
      bullets.add(bullet(bullet, Turn.Fate.FLYING, -1));
    }
    for (JsonNode event : message.path("events")) {
      JsonNode bullet = event.path("bullet");
      switch (event.path("type").asText()) {
        case "BulletHitBotEvent" ->
            bullets.add(bullet(bullet, Turn.Fate.HIT_ROBOT, (int) number(event, "victimId")));
        case "BulletHitWallEvent" -> bullets.add(bullet(bullet, Turn.Fate.HIT_WALL, -1));
        case "BulletHitBulletEvent" -> {
          bullets.add(bullet(bullet, Turn.Fate.HIT_BULLET, -1));
          bullets.add(bullet(event.path("hitBullet"), Turn.Fate.HIT_BULLET, -1));
        }
        default -> {}
      }
    }
    return bullets;
  }

  private static Turn.Bullet bullet(JsonNode bullet, Turn.Fate fate, int victim)
      throws IOException {
    return new Turn.Bullet(
        (int) number(bullet, "ownerId"),
        bullet.path("bulletId").asInt(),
        number(bullet, "x"),
        number(bullet, "y"),
        bullet.path("power").asDouble(Double.NaN),
        fate,
        victim);
  }

  private static double radians(double direction) {
    return Angles.absolute(Physics.TANK_ROYALE.toRadians(direction));
  }

  private static double number(JsonNode object, String name) throws IOException {
    JsonNode value = object.path(name);
    if (!value.isNumber()) {
      throw new MalformedRecordException(
          name + " is " + Refusal.quoted(value.asText()) + ", not a number");
    }
    return value.asDouble();
  }
}
