package reprise.bench.recordings.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.Samples;
import reprise.bench.recordings.format.Turn;
import reprise.bench.recordings.format.load.Recording;
import reprise.bench.recordings.inspect.Flight.Ending;
import reprise.bench.recordings.inspect.Flight.Launch;
import reprise.bench.recordings.inspect.PlaybackReader.Playback;
import reprise.gun.Platform;

/** What the page says really happened, against what the engines wrote. */
class PlaybackReaderTest {
  private static final Map<String, Ending> EVENTS =
      Map.of(
          "BulletHitBotEvent", Ending.ROBOT,
          "BulletHitWallEvent", Ending.WALL,
          "BulletHitBulletEvent", Ending.BULLET);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"duel.br", "duel.xml.gz", "duel.xml.zip"})
  void everyFormOfAClassicRecordHasTheEnginesHits(String name) throws IOException {
    // Only a hit's first turn has no frame number.
    long hits =
        Pattern.compile("<bullet (?![^>]*frame=)[^>]*HIT_VICTIM")
            .matcher(text("duel.xml.gz"))
            .results()
            .count();
    Playback playback = read(Samples.RECORDS.resolve(name));

    assertThat(flights(playback, flight -> flight.ending() == Ending.ROBOT))
        .hasSize((int) hits)
        .isNotEmpty();
    assertThat(flights(playback, flight -> true))
        .isEqualTo(flights(read(Samples.RECORDS.resolve("duel.zip.br")), flight -> true));
    assertThat(playback.rounds().values()).extracting(PlayedRound::winner).containsExactly(0, 0);
    assertHitsEndInside(playback);
  }

  @ParameterizedTest
  @ValueSource(strings = {"walls.battle.gz", "crazy.battle.gz"})
  void aTankRoyaleBulletEndsAsItsEventSays(String name) throws IOException {
    List<String> events = new ArrayList<>();
    for (String line : text(name).lines().toList()) {
      JsonNode tick = new ObjectMapper().readTree(line);
      for (JsonNode event : tick.path("events")) {
        Ending ending = EVENTS.get(event.get("type").asText());
        for (String bullet : List.of("bullet", "hitBullet")) {
          if (ending != null && event.has(bullet)) {
            int round = tick.get("roundNumber").asInt() - 1;
            events.add(round + " " + ending + " in " + tick.get("turnNumber").asInt());
          }
        }
      }
    }
    Playback playback = read(Samples.RECORDS.resolve(name));

    assertThat(flights(playback, flight -> flight.ending() != Ending.UNFINISHED))
        .map(flight -> flight.replaceFirst(" by .*", ""))
        .containsExactlyInAnyOrderElementsOf(events);
    assertThat(flights(playback, flight -> flight.lastFrame() == flight.launch().frame() + 1))
        .as("bullets that hit in the turn of their firing")
        .anyMatch(flight -> flight.contains("ROBOT"));
    assertHitsEndInside(playback);
  }

  @Test
  void aRowHasTheHeadingOfATankRoyaleBulletThatHitsAtOnce() throws IOException {
    var reading = new ReadOptions(Field.STANDARD, null, "My First Bot", true);
    List<Row> rows =
        Samples.rows(Recording.of(Samples.RECORDS.resolve("walls.battle.gz"), reading).open());

    Row row = rows.stream().filter(r -> r.round() == 1 && r.tick() == 786).findAny().orElseThrow();
    assertThat(Math.toDegrees(row.shotHeadingRadians())).isCloseTo(450 - 191.2255, within(1e-3));
  }

  @Test
  void aCsvGivesTheHitsThatTheRecordOfItsBattleHas() throws IOException {
    Predicate<Flight> hit = flight -> flight.hit(1);

    assertThat(flights(read(Samples.RECORDS.resolve("duel.csv.gz")), hit))
        .hasSize(10)
        .containsExactlyInAnyOrderElementsOf(
            flights(read(Samples.RECORDS.resolve("duel.br")), hit));
  }

  /** A bullet of power 1, due north at a still target. It meets it in tick 7. */
  @ParameterizedTest
  @CsvSource({
    "100, 96, 20, ROBOT",
    "100, 100, 20, HARMLESS",
    "100, 97, 20, HARMLESS",
    "3, 0, 6, ROBOT",
    "100, 0, 6, UNFINISHED"
  })
  void aCsvBulletHasHitOnlyIfTheEnergyShowsIt(int before, int after, int ticks, Ending ending)
      throws IOException {
    var csv =
        new StringBuilder(
            "round,tick,x,y,heading,velocity,energy,shooter_x,shooter_y,shooter_gun_heat,"
                + "shot_heading\n");
    for (int tick = 1; tick <= ticks; tick++) {
      int energy = tick < 7 ? before : after;
      csv.append("0," + tick + ",100,210,0,0," + energy + ",100,100," + (tick > 1 ? 1.1 : 0));
      csv.append(",0\n");
    }

    Playback playback = read(Files.writeString(folder.resolve("shot.csv"), csv));

    assertThat(playback.rounds().get(0).bullets())
        .extracting(Flight::ending)
        .containsExactly(ending);
  }

  @ParameterizedTest
  @ValueSource(strings = {"shield.br", "crazy.battle.gz"})
  void twoBulletsThatCollideEndInOnePlace(String name) throws IOException {
    Map<List<Object>, List<Point2D>> ends = new HashMap<>();
    for (PlayedRound round : read(Samples.RECORDS.resolve(name)).rounds().values()) {
      for (Flight flight : round.bullets()) {
        if (flight.ending() == Ending.BULLET) {
          Launch launch = flight.launch();
          Collision collision = Collision.of(round, flight);
          double steps = collision.steps();
          ends.computeIfAbsent(
                  List.of(round.number(), Set.of(launch, collision.other())),
                  pair -> new ArrayList<>())
              .add(new Point2D.Double(launch.xAfter(steps), launch.yAfter(steps)));
        }
      }
    }

    assertThat(ends.values())
        .isNotEmpty()
        .allMatch(pair -> pair.size() == 2 && pair.get(0).distance(pair.get(1)) < 0.01);
  }

  @Test
  void aBulletOfLessThanTheLeastPowerIsFollowed() throws IOException {
    // The engine counted 35 shots.
    assertThat(flights(read(Samples.RECORDS.resolve("disabled.br")), flight -> true))
        .hasSize(35)
        .anyMatch(flight -> flight.matches("0 WALL .* power 0.05"));
  }

  @Test
  void aBulletThatHitsABulletAndARobotAtOnceHasHitTheRobot() {
    var field = new Field(800, 600, Platform.TANK_ROYALE);
    PlayedRound round = PlayedRound.empty(0, field, 2);
    var tracker = new BulletTracker(round, Map.of(0, 0, 1, 1));
    List<Turn.Bullet> events =
        List.of(
            new Turn.Bullet(0, 1, 100, 117, 1, Turn.Fate.HIT_BULLET, -1),
            new Turn.Bullet(1, 2, 100, 128, 1, Turn.Fate.HIT_BULLET, -1),
            new Turn.Bullet(0, 1, 100, 117, 1, Turn.Fate.HIT_ROBOT, 1));

    for (int tick = 1; tick <= 2; tick++) {
      round.ticks().add(tick);
      round.robots().get(0).add(new Turn.Robot(0, 100, 100, 0, 0, 100, 0, 0));
      round.robots().get(1).add(new Turn.Robot(1, 100, 145, 0, 0, 100, 0, 0));
      tracker.onFrame(tick == 2 ? events : List.of());
    }

    assertThat(round.bullets())
        .extracting(Flight::ending)
        .containsExactly(Ending.ROBOT, Ending.BULLET);
    assertThat(Collision.of(round, round.bullets().get(1)).other())
        .isEqualTo(round.bullets().get(0).launch());
  }

  @Test
  void refusesMoreTicksThanAPageHolds() throws IOException {
    String alive = "<r id='%d' x='50' y='50' b='0' v='0' e='100' h='0'/>";
    var xml = new StringBuilder("<record><rules battlefieldWidth='800' battlefieldHeight='600'/>");
    for (int turn = 0; turn < 1200; turn++) {
      xml.append("<t ro='%d' tu='%d'>".formatted(turn / 600, 1 + turn % 600));
      for (int robot = 0; robot < (turn == 0 ? 2000 : 2); robot++) {
        xml.append(alive.formatted(robot));
      }
      xml.append("</t>");
    }
    Path file = Files.writeString(folder.resolve("crowd.xml"), xml + "</record>");
    var recording = Recording.of(file, new ReadOptions(Field.STANDARD, "2", "1", true));

    assertThatThrownBy(() -> PlaybackReader.read(recording, Rounds.ALL))
        .hasMessageContainingAll("at most 1000 ticks", "--rounds 1-1");
    assertThat(PlaybackReader.read(recording, new Rounds(1, 1)).rounds()).containsOnlyKeys(0);
  }

  private static void assertHitsEndInside(Playback playback) {
    for (PlayedRound round : playback.rounds().values()) {
      for (Flight flight : round.bullets()) {
        int enemy = 1 - flight.launch().owner();
        if (flight.launch().frame() < round.robots().get(enemy).livedFrames()) {
          assertThat(Approach.of(round, flight, enemy).gap() < 0.01)
              .as("%s", flight)
              .isEqualTo(flight.hit(enemy));
        }
      }
    }
  }

  private static List<String> flights(Playback playback, Predicate<Flight> wanted) {
    List<String> flights = new ArrayList<>();
    for (PlayedRound round : playback.rounds().values()) {
      for (Flight flight : round.bullets().stream().filter(wanted).toList()) {
        flights.add(
            "%d %s in %d by %d from %d, power %.2f"
                .formatted(
                    round.number(),
                    flight.ending(),
                    flight.lastFrame() + round.ticks().get(0),
                    flight.launch().owner(),
                    round.ticks().get(flight.launch().frame()),
                    flight.launch().power()));
      }
    }
    return flights;
  }

  private static Playback read(Path file) throws IOException {
    var reading = new ReadOptions(Field.STANDARD, null, "1", true);
    return PlaybackReader.read(Recording.of(file, reading), Rounds.ALL);
  }

  private static String text(String name) throws IOException {
    try (var in = new GZIPInputStream(Files.newInputStream(Samples.RECORDS.resolve(name)))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
