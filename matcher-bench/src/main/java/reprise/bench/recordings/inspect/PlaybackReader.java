package reprise.bench.recordings.inspect;

import static java.lang.Double.NaN;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;
import reprise.bench.recordings.format.BattleRows;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.GunHeat;
import reprise.bench.recordings.format.Row;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.Turn;
import reprise.bench.recordings.format.load.Recording;
import reprise.bench.recordings.inspect.Flight.Launch;

/** Reads a recording through, so that a bad one or too long a page is refused before any aiming. */
final class PlaybackReader {
  /** Of the shooter: about 300 rounds of a long duel. */
  static final int MAX_SHOTS = 20_000;

  /** Ticks times robots, at 48 bytes of heap each. */
  static final int MAX_POSITIONS = 2_000_000;

  private static final int CSV_SHOOTER = 0;
  private static final int CSV_TARGET = 1;

  private final Recording recording;
  private final Rounds chosen;
  private final Map<Integer, PlayedRound> rounds = new LinkedHashMap<>();
  private final Map<Integer, Integer> places = new HashMap<>();
  private final GunHeat heat = new GunHeat();
  private final Map<Integer, List<Launch>> csvShots = new HashMap<>();
  private @Nullable PlayedRound round;
  private @Nullable BulletTracker bullets;
  private int shots;
  private long positions;

  /**
   * The chosen rounds of a recording, whole, with every robot and bullet that it tells of.
   *
   * @param whole whether it is an engine's own record. A CSV has only the shooter's bullets, and
   *     neither their fates nor the shooter's energy
   * @param shooter a place in {@code names}, as {@code target} is
   * @param rounds in order, by their numbers
   */
  record Playback(
      List<String> names,
      boolean whole,
      int shooter,
      int target,
      Map<Integer, PlayedRound> rounds) {}

  private PlaybackReader(Recording recording, Rounds chosen) {
    this.recording = recording;
    this.chosen = chosen;
  }

  static Playback read(Recording recording, Rounds chosen) throws IOException {
    var reader = new PlaybackReader(recording, chosen);
    try (RowReader rows = recording.open()) {
      return rows instanceof BattleRows battle ? reader.readRecord(battle) : reader.readCsv(rows);
    }
  }

  private Playback readRecord(BattleRows battle) throws IOException {
    List<String> names = new ArrayList<>();
    battle.onTurn(
        turn -> {
          if (names.isEmpty()) {
            battle.robots().keySet().forEach(id -> places.put(id, places.size()));
            names.addAll(battle.robots().values());
          }
          add(turn, battle.field());
        });
    for (Row before = null, row = battle.next(); row != null; before = row, row = battle.next()) {
      shotBetween(before, row);
    }
    endRound();
    List<Integer> pair = battle.chosenIds().stream().map(places::get).toList();
    return new Playback(names, true, pair.get(0), pair.get(1), rounds);
  }

  private Playback readCsv(RowReader rows) throws IOException {
    places.putAll(Map.of(CSV_SHOOTER, CSV_SHOOTER, CSV_TARGET, CSV_TARGET));
    for (Row before = null, row = rows.next(); row != null; before = row, row = rows.next()) {
      add(turn(row), row.field());
      double power = shotBetween(before, row);
      if (before != null && power > 0 && !Double.isNaN(row.shotHeadingRadians())) {
        int frame = Objects.requireNonNull(round).frameOf(before.tick());
        double radians = row.shotHeadingRadians();
        csvShots
            .computeIfAbsent(row.round(), number -> new ArrayList<>())
            .add(
                new Launch(
                    CSV_SHOOTER, frame, before.shooterX(), before.shooterY(), radians, power));
      }
    }
    for (PlayedRound played : rounds.values()) {
      for (Launch shot : csvShots.getOrDefault(played.number(), List.of())) {
        played.bullets().add(OfflineFlight.checkedByEnergy(played, shot, CSV_TARGET));
      }
    }
    return new Playback(List.of("Shooter", "Target"), false, CSV_SHOOTER, CSV_TARGET, rounds);
  }

  private static Turn turn(Row row) {
    var shooter = new Turn.Robot(CSV_SHOOTER, row.shooterX(), row.shooterY(), NaN, 0, NaN, 0, NaN);
    var target =
        new Turn.Robot(
            CSV_TARGET,
            row.x(),
            row.y(),
            row.headingRadians(),
            row.velocity(),
            row.energy(),
            0,
            NaN);
    return new Turn(row.round(), row.tick(), List.of(shooter, target), List.of());
  }

  /** Counts the shot that a row shows in a chosen round, and returns its power, or 0. */
  private double shotBetween(@Nullable Row before, Row row) {
    double power = before != null && row.follows(before) ? heat.powerFired(before, row) : 0;
    if (power == 0 || !chosen.include(row.round())) {
      return 0;
    }
    if (++shots > MAX_SHOTS) {
      throw tooLong(MAX_SHOTS + " shots", row.round());
    }
    return power;
  }

  private void add(Turn turn, Field field) {
    // Turn 0 shows the robots as they were placed.
    if (turn.tick() <= 0 || !chosen.include(turn.round())) {
      return;
    }
    if (round == null || round.number() != turn.round()) {
      endRound();
      round = PlayedRound.empty(turn.round(), field, places.size());
      bullets = new BulletTracker(round, places);
      rounds.put(turn.round(), round);
    }
    positions += places.size();
    if (positions > MAX_POSITIONS) {
      throw tooLong(MAX_POSITIONS / places.size() + " ticks of these robots", turn.round());
    }
    round.ticks().add(turn.tick());
    move(round, turn);
    Objects.requireNonNull(bullets).onFrame(turn.bullets());
  }

  private void move(PlayedRound played, Turn turn) {
    int frame = played.ticks().size() - 1;
    for (List<Turn.Robot> robots : List.of(turn.robots(), turn.killed())) {
      for (Turn.Robot robot : robots) {
        Integer place = places.get(robot.id());
        RobotPath path = place == null ? null : played.robots().get(place);
        if (path != null && !path.dead() && path.size() == frame) {
          path.add(robot);
          if (robot.energy() < 0) {
            path.die(true);
          }
        }
      }
    }
    played.robots().stream()
        .filter(path -> !path.dead() && path.size() <= frame)
        .forEach(path -> path.die(false));
  }

  private void endRound() {
    if (round != null && bullets != null) {
      bullets.breakOff(round.ticks().size() - 1);
    }
  }

  private BadInputException tooLong(String limit, int roundFromZero) {
    String remedy =
        roundFromZero < chosen.first()
            ? "round " + chosen.first() + " alone has more"
            : "choose fewer rounds, as with --rounds " + chosen.first() + "-" + roundFromZero;
    return new BadInputException(
        recording.name() + ": a page holds at most " + limit + "; " + remedy);
  }
}
