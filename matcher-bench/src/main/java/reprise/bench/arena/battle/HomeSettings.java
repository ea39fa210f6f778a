package reprise.bench.arena.battle;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;

/**
 * All in a Robocode home's {@code config/robocode.properties} that has a say in a battle, by the
 * keys of the engine's {@code SettingsManager}. The other keys are for the window. The engine
 * writes a default for the sentries' border too, but never reads it back.
 */
public final class HomeSettings {
  static final String FILE = "config/robocode.properties";
  static final String CPU_CONSTANT_KEY = "robocode.cpu.constant";
  static final String DATA_QUOTA_KEY = "robocode.robot.filesystem.quota";
  static final String DEVELOPMENT_PATH_KEY = "robocode.options.development.path";

  /** The bytes that a robot may save unless the settings say otherwise. */
  static final long DEFAULT_DATA_QUOTA = 200_000;

  private static final String BATTLE_DEFAULT = "robocode.battle.default.";

  private final Path home;
  private final Properties stated = new Properties();
  private @Nullable HouseRules givenRules;

  private HomeSettings(Path home) {
    this.home = home;
  }

  /** Returns the settings of an engine that has no home. */
  public static HomeSettings none() {
    return new HomeSettings(Path.of(""));
  }

  /** Reads a home's settings. A Robocode that has never run has none. */
  static HomeSettings of(Path home) throws IOException {
    HomeSettings settings = new HomeSettings(home);
    Path file = home.resolve(FILE);
    if (Files.exists(file)) {
      try (InputStream in = BOMInputStream.builder().setPath(file).get()) {
        settings.stated.load(in);
      } catch (IllegalArgumentException malformedEscape) {
        throw new BadInputException(
            file + " has a malformed \\u escape: double each backslash", malformedEscape);
      }
    }
    return settings;
  }

  /** Returns the CPU constant, or null if that Robocode has yet to calibrate it. */
  @Nullable Long turnLimitNanos() {
    long nanos = number(CPU_CONSTANT_KEY, Long::valueOf, -1L);
    return nanos > 0 ? nanos : null;
  }

  long dataQuotaBytes() {
    return number(DATA_QUOTA_KEY, Long::valueOf, DEFAULT_DATA_QUOTA);
  }

  /** Returns the folders that are ticked under Robocode's Development Options. */
  List<Path> developmentFolders() {
    List<String> excluded = paths(DEVELOPMENT_PATH_KEY + ".excluded");
    return paths(DEVELOPMENT_PATH_KEY).stream()
        .filter(path -> !excluded.contains(path))
        .map(home::resolve)
        .toList();
  }

  /** Returns the rounds that the New Battle dialog offers, if the settings state them. */
  public int rounds(int otherwise) {
    return number(BATTLE_DEFAULT + "numberOfBattles", Integer::valueOf, otherwise);
  }

  public int fieldWidth() {
    return number(BATTLE_DEFAULT + "battlefieldWidth", Integer::valueOf, BattleSetup.DEFAULT_WIDTH);
  }

  public int fieldHeight() {
    return number(
        BATTLE_DEFAULT + "battlefieldHeight", Integer::valueOf, BattleSetup.DEFAULT_HEIGHT);
  }

  public double coolingRate() {
    return number(
        BATTLE_DEFAULT + "gunCoolingRate", Double::valueOf, BattleSetup.DEFAULT_COOLING_RATE);
  }

  /** Returns these settings with a battle's own rules in place of the home's. */
  public HomeSettings with(HouseRules rules) {
    HomeSettings settings = new HomeSettings(home);
    settings.stated.putAll(stated);
    settings.givenRules = rules;
    return settings;
  }

  public HouseRules houseRules() {
    if (givenRules != null) {
      return givenRules;
    }
    return new HouseRules(
        number(
            BATTLE_DEFAULT + "inactivityTime",
            Long::valueOf,
            HouseRules.STANDARD.inactivityTurns()),
        Boolean.parseBoolean(stated.getProperty(BATTLE_DEFAULT + "hideEnemyNames", "").strip()));
  }

  private List<String> paths(String key) {
    return Stream.of(stated.getProperty(key, "").split("[," + File.pathSeparator + "]", -1))
        .filter(path -> !path.isBlank())
        .toList();
  }

  private <T> T number(String key, Function<String, T> parser, T otherwise) {
    String text = stated.getProperty(key, "").strip();
    try {
      return text.isEmpty() ? otherwise : parser.apply(text);
    } catch (NumberFormatException e) {
      throw new BadInputException(
          "%s: %s is not a number that Robocode can read: %s"
              .formatted(home.resolve(FILE), key, text),
          e);
    }
  }
}
