package reprise.bench.arena.battle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import reprise.bench.BadInputException;
import reprise.bench.arena.robots.PropertiesFile;

/**
 * A battle as Robocode's window saves it. The keys and their defaults are those of the engine's
 * {@code BattleProperties}.
 */
public record BattleFile(List<String> robots, BattleSetup setup, HouseRules rules) {
  private static final String ROBOTS = "battle.selectedRobots";
  private static final int DEFAULT_ROUNDS = 10;
  private static final int MAX_BYTES = 1 << 20;

  /** The least that {@code robocode.control.BattleSpecification} takes. */
  private static final int MIN_SENTRY_BORDER = 50;

  /** One robot's place. The engine would drop a minus sign, and pass over any other slip. */
  private static final Pattern PLACE =
      Pattern.compile("\\(N(,N){0,2}\\)".replace("N", "\\s*(\\d+\\.?\\d*|\\.\\d+|\\?)?\\s*"));

  /** Tells a file's path from a robot's name. A class may be called {@code my.Battle}. */
  public static boolean isNamed(String name) {
    return name.endsWith(".battle")
        || (name.toLowerCase(Locale.ROOT).endsWith(".battle") && Files.exists(Path.of(name)));
  }

  public static BattleFile read(Path file) throws IOException {
    if (Files.isDirectory(file) || Files.size(file) > MAX_BYTES) {
      throw new BadInputException(file + " is not a .battle file, which has at most 1 MB");
    }
    Properties stated = PropertiesFile.read(file);
    try {
      return of(stated);
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage(), e);
    }
  }

  private static BattleFile of(Properties stated) {
    if (!stated.containsKey("robocode." + ROBOTS)) {
      throw new BadInputException(
          "it has no robocode." + ROBOTS + ": save it from Robocode, or as plain UTF-8 text");
    }
    List<String> robots =
        Stream.of(take(stated, ROBOTS, text -> text, "").split(",", -1))
            .map(String::strip)
            .filter(name -> !name.isEmpty())
            .toList();
    BattleSetup setup =
        new BattleSetup(
            take(stated, "battle.numRounds", Integer::valueOf, DEFAULT_ROUNDS),
            take(stated, "battleField.width", Integer::valueOf, BattleSetup.DEFAULT_WIDTH),
            take(stated, "battleField.height", Integer::valueOf, BattleSetup.DEFAULT_HEIGHT),
            take(
                stated,
                "battle.gunCoolingRate",
                Double::valueOf,
                BattleSetup.DEFAULT_COOLING_RATE));
    HouseRules standard = HouseRules.STANDARD;
    HouseRules rules =
        new HouseRules(
            take(stated, "battle.rules.inactivityTime", Long::valueOf, standard.inactivityTurns()),
            take(stated, "battle.hideEnemyNames", BattleFile::flag, standard.hideEnemyNames()),
            take(stated, "battle.sentryBorderSize", Integer::valueOf, standard.sentryBorder()),
            take(stated, "battle.initialPositions", BattleFile::places, standard.startingPlaces()));
    if (rules.inactivityTurns() < 1 || rules.sentryBorder() < MIN_SENTRY_BORDER) {
      throw new BadInputException(
          "inactivityTime must be 1 or more, and sentryBorderSize 50 or more");
    }
    // A mistyped key would silently give another battle.
    for (String key : stated.stringPropertyNames()) {
      if (key.toLowerCase(Locale.ROOT).contains("robocode.battle")) {
        throw new BadInputException("Robocode has no setting " + key);
      }
    }
    return new BattleFile(robots, setup, rules);
  }

  /** Removes a setting, and returns its value. */
  private static <T> T take(
      Properties stated, String key, Function<String, T> parser, T otherwise) {
    Object value = stated.remove("robocode." + key);
    String text = value == null ? "" : value.toString();
    try {
      return text.isEmpty() ? otherwise : parser.apply(text);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("robocode." + key + " cannot be '" + text + "'", e);
    }
  }

  private static boolean flag(String text) {
    if (!text.matches("(?i)true|false")) {
      throw new IllegalArgumentException(text);
    }
    return Boolean.parseBoolean(text);
  }

  private static String places(String text) {
    if (!PLACE.matcher(text).replaceAll("()").replace(" ", "").matches("((\\(\\))?,)*+(\\(\\))?")) {
      throw new IllegalArgumentException(text);
    }
    return text;
  }
}
