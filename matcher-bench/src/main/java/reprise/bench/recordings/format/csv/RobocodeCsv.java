package reprise.bench.recordings.format.csv;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.format.BattleRows;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.Refusal;
import reprise.bench.recordings.format.Turn;
import reprise.bench.recordings.format.TurnReader;

/**
 * Streams the CSV that Robocode records by itself: four files of one stem. They are told apart by
 * their headers, since the engine writes the robots to {@code .bullets.csv} and the bullets to
 * {@code .robots.csv}. Only the robots' file is needed. The others add the bullets and the field.
 */
public final class RobocodeCsv extends TurnReader {
  private static final Pattern FILE_NAME =
      Pattern.compile("(?s)(.*\\.)(results|rounds|robots|bullets)(\\.csv(\\.gz|\\.zip)?)");
  private static final String ROUND = "roundIndex";
  private static final String TURN = "turnIndex";

  private final List<RobocodeTable> tables;
  private final RobocodeTable robots;
  private final @Nullable RobocodeTable bullets;
  private final @Nullable RobocodeTable rounds;
  private final Map<Integer, Integer> commasInName = new HashMap<>();
  private final Set<Integer> dead = new HashSet<>();
  private final SurvivalScores survival = new SurvivalScores();
  private int round = -1;
  private int tick;

  private RobocodeCsv(List<RobocodeTable> tables, RobocodeTable robots, ReadOptions reading) {
    super(robots.bytes);
    this.tables = tables;
    this.robots = robots;
    bullets = with(tables, "ownerIndex").orElse(null);
    rounds = with(tables, "turnsInRound").filter(RobocodeTable::hasRow).orElse(null);
    field =
        rounds == null
            ? reading.fieldOrStandard()
            : new Field(rounds.index("battlefieldWidth"), rounds.index("battlefieldHeight"));
    for (RobocodeTable table : tables) {
      if (table.hasRow() && !table.text("battleId", 0).equals(robots.text("battleId", 0))) {
        throw table.refusal("this is another battle than that of " + robots.file);
      }
    }
  }

  /** Tells whether a file that starts with this text is one of the four. */
  public static boolean starts(String text) {
    String words = Column.plain(text);
    return words.contains("battleid")
        && words.matches(".*(robotname|ownername|turnsinround|teamleadername).*")
        && !words.contains("shootergunheat");
  }

  /** Tells whether a file only goes with another beside it, which stands for the battle. */
  public static boolean isCompanion(Path file) {
    return part(file, "bullets").filter(main -> !main.equals(file)).isPresent();
  }

  /** Opens the battle that any one of its files belongs to. */
  public static BattleRows open(
      Path file, IOFunction<Path, InputStream> opener, ReadOptions reading) throws IOException {
    List<Path> files = new ArrayList<>(List.of(file));
    for (String name : List.of("bullets", "robots", "rounds")) {
      part(file, name).filter(other -> !other.equals(file)).ifPresent(files::add);
    }
    List<InputStream> streams = new ArrayList<>();
    try {
      List<RobocodeTable> tables = new ArrayList<>();
      for (Path each : files) {
        streams.add(opener.apply(each));
        tables.add(new RobocodeTable(each.toString(), streams.get(tables.size())));
      }
      RobocodeTable robots = with(tables, "robotName").filter(RobocodeTable::hasRow).orElse(null);
      if (robots == null) {
        throw Refusal.of(
            file.toString(),
            "no robots' rows are in it or beside it; Robocode writes them to the .bullets.csv");
      }
      return new BattleRows(
          robots.file, robots.bytes, new RobocodeCsv(tables, robots, reading), reading);
    } catch (IOException | RuntimeException e) {
      streams.forEach(IOUtils::closeQuietly);
      throw e;
    }
  }

  @Override
  public @Nullable Turn next() throws IOException {
    tables.forEach(table -> table.bytes.renew());
    if (!robots.hasRow()) {
      requireWhole();
      return null;
    }
    if (robots.index(ROUND) != round) {
      dead.clear();
      survival.newRound();
    }
    round = robots.index(ROUND);
    tick = robots.index(TURN);
    List<Turn.Robot> all = readRobots();
    List<Turn.Bullet> flying = bullets == null ? List.of() : readBullets(bullets);
    // No column tells a dead robot from a disabled one. Its explosion does, or else the scores.
    if (bullets == null) {
      dead.addAll(survival.whoDied(all, dead, robots::refusal));
    }
    return new Turn(
        round, tick, all.stream().filter(robot -> !dead.contains(robot.id())).toList(), flying);
  }

  @Override
  public long line() {
    return robots.line();
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(tables.toArray(RobocodeTable[]::new));
  }

  private List<Turn.Robot> readRobots() throws IOException {
    List<Turn.Robot> all = new ArrayList<>();
    for (; isInThisTurn(robots) && all.size() < Turn.MAX_ITEMS; robots.advance()) {
      int id = robots.index("robotIndex");
      int commas = robots.extraCells();
      if (commasInName.computeIfAbsent(id, first -> commas) != commas) {
        throw robots.refusal("the row has more or fewer cells than its robot's first");
      }
      names.putIfAbsent(id, robots.name("robotName", commas));
      survival.read(id, robots.number("survivalScore", commas));
      all.add(
          new Turn.Robot(
              id,
              robots.number("x", commas),
              robots.number("y", commas),
              robots.number("bodyHeading", commas),
              robots.number("velocity", commas),
              robots.number("energy", commas),
              robots.number("gunHeat", commas),
              robots.number("gunHeading", commas)));
    }
    if (all.size() != names.size()) {
      throw robots.refusal("a turn has not one row for each robot; is the file cut off or sorted?");
    }
    return all;
  }

  private List<Turn.Bullet> readBullets(RobocodeTable table) throws IOException {
    List<Turn.Bullet> all = new ArrayList<>();
    for (; isInThisTurn(table); table.advance()) {
      int owner = table.index("ownerIndex");
      int commas = commasInName.getOrDefault(owner, 0);
      String state = table.text("state", commas);
      if (state.equals("EXPLODED")) {
        dead.add(owner);
      }
      all.add(
          new Turn.Bullet(
              owner,
              table.index("bulletId"),
              table.number("x", commas),
              table.number("y", commas),
              Double.NaN,
              Turn.Fate.ofClassic(state),
              (int) table.number("victimIndex", commas)));
    }
    return all;
  }

  private boolean isInThisTurn(RobocodeTable table) {
    return table.hasRow() && table.index(ROUND) == round && table.index(TURN) == tick;
  }

  private void requireWhole() throws IOException {
    if (bullets != null && bullets.hasRow()) {
      throw bullets.refusal("no turn of " + robots.file + " is left for this row; is it cut off?");
    }
    for (; rounds != null && rounds.hasRow(); rounds.advance()) {
      int lastTick = rounds.index("turnsInRound") - 1;
      int later = Integer.compare(rounds.index(ROUND), round);
      if (lastTick >= 0 && (later > 0 || (later == 0 && lastTick > tick))) {
        throw robots.refusal("the file is cut off: " + rounds.file + " counts more turns");
      }
    }
  }

  private static Optional<RobocodeTable> with(List<RobocodeTable> tables, String column) {
    return tables.stream().filter(table -> table.has(column)).findFirst();
  }

  /** The file of this name's ending that has the same stem, if it is there. */
  private static Optional<Path> part(Path file, String name) {
    Matcher parts = FILE_NAME.matcher(file.toFile().getName());
    return parts.matches()
        ? Optional.of(file.resolveSibling(parts.group(1) + name + parts.group(3)))
            .filter(Files::isRegularFile)
        : Optional.empty();
  }
}
