package reprise.bench.recordings.format.royale;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.Refusal;
import reprise.bench.recordings.format.Turn;
import reprise.bench.recordings.format.TurnReader;
import reprise.bench.recordings.format.stream.MalformedRecordException;
import reprise.bench.recordings.format.stream.RecordText;
import reprise.bench.recordings.format.stream.SizeLimit;
import reprise.gun.Platform;
import reprise.internal.Angles;
import reprise.physics.Physics;

/** Streams a recording of Tank Royale: the server's messages to an observer, as lines of JSON. */
public final class TankRoyaleTurns extends TurnReader {
  /** The recorder writes in its JVM's charset, where half a character may be a backslash. */
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
          .build();

  private static final String TICK = "TickEventForObserver";
  private static final List<String> LAST_MESSAGES =
      List.of("GameEndedEventForObserver", "GameAbortedEvent");

  /** Far more than a turn has, and few enough for a small heap. */
  private static final int MAX_TOKENS = 200_000;

  private final SizeLimit limit;
  private final JsonParser messages;
  private final @Nullable Field givenField;
  private final IOSupplier<InputStream> reopener;
  private boolean knownWhole;

  /**
   * A recorder that joins a running game misses the message that states the field and the bots.
   * Then the field is {@code givenField}, and the bots are found in a second pass over the start.
   *
   * @param packed whether the bytes come from gzip or zip, whose own end shows that they are whole.
   *     A recorder that is stopped closes its gzip stream, but writes no message that ends the game
   */
  public TankRoyaleTurns(
      SizeLimit bytes, boolean packed, @Nullable Field givenField, IOSupplier<InputStream> reopener)
      throws IOException {
    super(bytes);
    this.limit = bytes;
    this.knownWhole = packed;
    this.givenField = givenField;
    this.reopener = reopener;
    messages = JSON.createParser(RecordText.ofJson(bytes));
  }

  @Override
  public @Nullable Turn next() throws IOException {
    for (JsonNode message = message(); message != null; message = message()) {
      String type = message.path("type").asText();
      if (type.equals("GameStartedEventForObserver")) {
        start(message);
      } else if (type.equals(TICK)) {
        if (field == null) {
          joinLate();
        }
        return turn(message);
      } else if (field == null && type.isEmpty()) {
        break;
      }
      knownWhole |= field != null && LAST_MESSAGES.contains(type);
    }
    if (field == null) {
      throw new MalformedRecordException(
          "this JSON is not a Tank Royale battle, which has messages of the type " + TICK);
    }
    if (!knownWhole) {
      throw new MalformedRecordException(
          "no message ends the game, so this unpacked file may be cut off;"
              + " give the recorder's own .battle.gz, which shows whether it is whole");
    }
    return null;
  }

  @Override
  public long line() {
    return messages.currentLocation().getLineNr();
  }

  private @Nullable JsonNode message() throws IOException {
    try {
      return messages.nextToken() == null ? null : JSON.readTree(counted());
    } catch (JsonEOFException e) {
      throw new MalformedRecordException("the file is cut off");
    } catch (JsonProcessingException e) {
      throw new MalformedRecordException("the JSON is malformed: " + e.getOriginalMessage());
    }
  }

  /** The next message's tokens, which stop before their tree fills the heap. */
  private JsonParser counted() {
    return new JsonParserDelegate(messages) {
      private int tokens;

      @Override
      public @Nullable JsonToken nextToken() throws IOException {
        if (++tokens > MAX_TOKENS) {
          throw new MalformedRecordException(
              "one turn has more than " + MAX_TOKENS + " JSON tokens");
        }
        return super.nextToken();
      }
    };
  }

  private void joinLate() throws IOException {
    if (givenField == null) {
      throw new MalformedRecordException(
          "the recorder joined a running game, so the file states no field; give it with --field");
    }
    field = new Field(givenField.width(), givenField.height(), Platform.TANK_ROYALE);
    Map<Integer, String> bots = new TreeMap<>();
    try (TankRoyaleTurns ahead =
        new TankRoyaleTurns(new SizeLimit(reopener.get()), false, null, reopener)) {
      ahead.nameBotsUpToARoundsStart(bots);
    }
    names.putAll(bots);
  }

  /** Only a round's first tick is sure to show every bot. */
  private void nameBotsUpToARoundsStart(Map<Integer, String> bots) throws IOException {
    for (JsonNode message = message(); message != null; message = message()) {
      limit.renew();
      if (message.path("type").asText().equals(TICK)) {
        for (JsonNode bot : message.path("botStates")) {
          bots.putIfAbsent((int) number(bot, "id"), name(bot));
        }
        if (number(message, "turnNumber") <= 1 || bots.size() >= Turn.MAX_ITEMS) {
          return;
        }
      }
    }
  }

  private static String name(JsonNode bot) {
    String name = bot.path("name").asText("bot " + bot.path("id").asText());
    return (name + " " + bot.path("version").asText()).strip();
  }

  private void start(JsonNode message) throws IOException {
    if (field != null) {
      throw new MalformedRecordException("a second battle starts; give each a file of its own");
    }
    JsonNode setup = message.path("gameSetup");
    field =
        new Field(number(setup, "arenaWidth"), number(setup, "arenaHeight"), Platform.TANK_ROYALE);
    for (JsonNode bot : message.path("participants")) {
      names.put((int) number(bot, "id"), name(bot));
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
