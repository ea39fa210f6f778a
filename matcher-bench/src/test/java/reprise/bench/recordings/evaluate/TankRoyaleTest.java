package reprise.bench.recordings.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.GunHeat;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.Samples;
import reprise.bench.recordings.format.load.Recording;
import reprise.gun.Platform;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.physics.Wave;

/**
 * Holds the library's physics to what the Tank Royale server recorded. The system property {@code
 * tankRoyale} names a folder of further recordings to check.
 */
class TankRoyaleTest {
  private static final Physics PHYSICS = Physics.TANK_ROYALE;
  private static final double DISABLED_BELOW = 1e-6;

  static List<Path> battles() throws IOException {
    Path folder = Path.of(System.getProperty("tankRoyale", Samples.RECORDS.toString()));
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".battle.gz")).toList();
    }
  }

  /**
   * A record holds no orders, so they come from the program of the sample bot Crazy, which asks for
   * full speed. From each standstill the body runs free, and must find the wall in the server's
   * tick. The record gives only the way that the bot set off, its turns, and when it began to
   * brake.
   */
  @Test
  void aBodyThatAsksForFullSpeedDrivesCrazysRecordedPath() throws IOException {
    var body = new Body(PHYSICS);
    body.setField(800, 600);
    double target = 0;
    int walls = 0;
    for (JsonNode tick : messages(Samples.RECORDS.resolve("crazy.battle.gz"))) {
      for (JsonNode bot : tick.path("botStates")) {
        if (bot.get("id").asInt() != 2) {
          continue;
        }
        double speed = bot.get("speed").asDouble();
        double[] recorded = {bot.get("x").asDouble(), bot.get("y").asDouble(), speed};
        boolean atWall =
            Math.abs(recorded[0] - 400) > 382 - 1e-9 || Math.abs(recorded[1] - 300) > 282 - 1e-9;
        target = body.velocity() == 0 ? Math.signum(speed) * Physics.MAX_SPEED : target;
        if (tick.get("turnNumber").asInt() == 1
            || bot.get("energy").asDouble() < DISABLED_BELOW
            || collided(tick, bot)
            || (!atWall && Math.abs(speed) < Math.abs(body.velocity()))) {
          target = 0;
        }
        if (target == 0) {
          double heading = PHYSICS.toRadians(bot.get("direction").asDouble());
          body.place(recorded[0], recorded[1], heading, speed);
        } else {
          walls += body.step(target, -Math.toRadians(bot.get("turnRate").asDouble())) ? 1 : 0;
          assertThat(new double[] {body.x(), body.y(), body.velocity()})
              .as("round %s, turn %s", tick.get("roundNumber"), tick.get("turnNumber"))
              .containsExactly(recorded, within(1e-6));
        }
      }
    }
    assertThat(walls).isGreaterThan(50);
  }

  /** A tick that ends at a wall hides its speed, and the fastest possible is replayed there. */
  @ParameterizedTest
  @MethodSource("battles")
  void everyTickIsReplayedAsTheServerPlayedIt(Path battle) throws IOException {
    List<JsonNode> messages = messages(battle);
    JsonNode setup = messages.get(0).get("gameSetup");
    var body = new Body(PHYSICS);
    body.setField(setup.get("arenaWidth").asDouble(), setup.get("arenaHeight").asDouble());
    Map<Integer, JsonNode> before = new HashMap<>();
    int checked = 0;
    for (JsonNode tick : messages) {
      for (JsonNode bot : tick.path("botStates")) {
        JsonNode old = before.put(bot.get("id").asInt(), bot);
        if (tick.get("turnNumber").asInt() > 1
            && old.get("energy").asDouble() >= DISABLED_BELOW
            && bot.get("energy").asDouble() >= DISABLED_BELOW
            && !collided(tick, bot)) {
          assertReplayed(body, old, bot, tick);
          checked++;
        }
      }
    }
    assertThat(checked).isGreaterThan(1000);
  }

  /** The recorded bullets, flown as the evaluation flies ours and as the gun's waves expect. */
  @ParameterizedTest
  @MethodSource("battles")
  void bulletsHitWhereTheServerSaidSo(Path battle) throws IOException {
    List<Row> rows =
        Samples.rows(Recording.of(battle, new ReadOptions(Field.STANDARD, "1", "2", true)).open());
    Map<List<Integer>, JsonNode> fired = new HashMap<>();
    Map<List<Integer>, String> fates = new HashMap<>();
    for (JsonNode tick : messages(battle)) {
      int round = tick.path("roundNumber").asInt() - 1;
      for (JsonNode event : tick.path("events")) {
        String type = event.get("type").asText();
        JsonNode bullet = event.path("bullet");
        if (type.equals("BulletFiredEvent") && bullet.get("ownerId").asInt() == 2) {
          fired.put(List.of(round, tick.get("turnNumber").asInt()), bullet);
        } else if (type.equals("BulletHitWallEvent") || event.path("victimId").asInt() == 1) {
          fates.put(List.of(round, bullet.path("bulletId").asInt()), type);
        }
      }
    }
    var heat = new GunHeat();
    List<Boolean> hits = new ArrayList<>();
    for (int i = 1; i < rows.size(); i++) {
      Row row = rows.get(i);
      JsonNode bullet = fired.get(List.of(row.round(), row.tick()));
      String fate =
          bullet == null ? null : fates.get(List.of(row.round(), bullet.get("bulletId").asInt()));
      int end = Math.min(rows.size(), i + 150);
      if (fate != null && rows.get(end - 1).tick() == row.tick() + 149) {
        double power = heat.powerFired(rows.get(i - 1), row);
        assertThat(power).isCloseTo(bullet.get("power").asDouble(), within(1e-9));
        double heading = PHYSICS.toRadians(bullet.get("direction").asDouble());
        hits.add(fate.equals("BulletHitBotEvent"));
        assertFlight(rows.subList(i - 1, end), power, heading, fate.equals("BulletHitBotEvent"));
      }
    }
    assertThat(hits).contains(true, false);
  }

  /** The last steps of a recorded bullet by the north wall, which the server counted as a hit. */
  @Test
  void aBulletHitsWithAStepThatEndsBeyondTheWall() {
    var field = new Field(800, 600, Platform.TANK_ROYALE);
    var row = new Row(field, 0, 1, 70.86, 579.318, 0, 0, 100, 86.652, 571.213, 0, Double.NaN);
    var shot = new VirtualBullet(row, 1, -0.063, 0);
    shot.step(row);
    assertThat(shot.hit()).isFalse();
    shot.step(row);
    assertThat(shot.hit()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Walls", "Crazy"})
  void theDefaultGunBeatsLinearAndCircularAim(String bot) throws IOException {
    Path file = Samples.RECORDS.resolve(bot.toLowerCase(Locale.ROOT) + ".battle.gz");
    Recording battle = Recording.of(file, new ReadOptions(Field.STANDARD, bot, null, true));

    assertThat(hits(battle, "default"))
        .isGreaterThan(hits(battle, "linear"))
        .isGreaterThan(hits(battle, "circular"));
  }

  private static long hits(Recording battle, String gun) throws IOException {
    return Evaluation.run(battle, BuiltInGuns.named(gun, new Sweep()).get(0), true).hits();
  }

  private static void assertFlight(List<Row> rows, double power, double heading, boolean hit) {
    var shot = new VirtualBullet(rows.get(0), power, heading, 0);
    var bot = new Body(PHYSICS);
    var wave = new Wave();
    boolean passed = false;
    for (int moves = 0; moves < rows.size(); moves++) {
      Row row = rows.get(moves);
      shot.step(row);
      bot.place(row.x(), row.y(), 0, 0);
      if (moves == 0) {
        wave.start(row.shooterX(), row.shooterY(), power, 0, bot);
      }
      passed = passed || wave.sweep(bot, moves);
    }
    assertThat(shot.hit()).as("%s", rows.get(0)).isEqualTo(hit);
    // A wave knows no walls, and the record rounds a bullet that grazes.
    if (Math.abs(shot.closest() - Field.ROBOT_HALF_SIDE) > 2 && wave.distance() > 100) {
      double offset = wave.offsetRadians(heading);
      assertThat(offset >= wave.lowRadians() && offset <= wave.highRadians())
          .as("%s", rows.get(0))
          .isEqualTo(shot.closest() < Field.ROBOT_HALF_SIDE);
    }
  }

  private static void assertReplayed(Body body, JsonNode old, JsonNode bot, JsonNode tick) {
    double heading = PHYSICS.toRadians(old.get("direction").asDouble());
    double newHeading = PHYSICS.toRadians(bot.get("direction").asDouble());
    double x = bot.get("x").asDouble();
    double y = bot.get("y").asDouble();
    double turn = Math.IEEEremainder(newHeading - heading, 2 * Math.PI);
    double speed = bot.get("speed").asDouble();
    body.place(x, y, 0, 0);
    boolean stopped = speed == 0 && body.touchesWall();
    body.place(
        old.get("x").asDouble(), old.get("y").asDouble(), heading, old.get("speed").asDouble());
    double moved = (x - body.x()) * body.east() + (y - body.y()) * body.north();
    body.replay(stopped && Math.abs(moved) > 1e-9 ? Math.copySign(8, moved) : speed, turn);

    assertThat(new double[] {body.x(), body.y()})
        .as("turn %s: %s to %s", tick.get("turnNumber"), old, bot)
        .containsExactly(new double[] {x, y}, within(1e-9));
    if (!stopped) {
      assertThat(new double[] {body.velocity(), body.east(), body.north()})
          .as("turn %s: %s to %s", tick.get("turnNumber"), old, bot)
          .containsExactly(
              new double[] {speed, Math.sin(newHeading), Math.cos(newHeading)}, within(1e-9));
    }
  }

  private static boolean collided(JsonNode tick, JsonNode bot) {
    for (JsonNode event : tick.get("events")) {
      if (event.get("type").asText().equals("BotHitBotEvent")
          && List.of(event.get("botId"), event.get("victimId")).contains(bot.get("id"))) {
        return true;
      }
    }
    return false;
  }

  private static List<JsonNode> messages(Path battle) throws IOException {
    try (var in = new GZIPInputStream(Files.newInputStream(battle))) {
      return new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(in).readAll();
    }
  }
}
