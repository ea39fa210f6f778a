package reprise.bench.arena.challenge;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;
import reprise.bench.arena.battle.BattleResult;
import reprise.bench.arena.battle.Engine.Extras;
import reprise.bench.arena.battle.Incidents;
import reprise.bench.arena.battle.RobotResult;
import reprise.bench.arena.battle.SkippedTurns;
import reprise.bench.output.AtomicFile;
import reprise.bench.output.Folder;
import reprise.bench.output.Json;

/**
 * Finished battles on disk, one JSON file each, so that an interrupted challenge loses only the
 * battles under way. Files appear whole, so several runs may share a directory.
 */
public final class SavedBattles {
  /** What is saved of skipped turns. Whose fault they were is settled before a battle is saved. */
  @JsonIgnoreProperties("heldUp")
  private abstract static class SavedSkips {
    @JsonCreator
    @SuppressWarnings({"UnusedMethod", "UnusedVariable"}) // Jackson reads only the annotations.
    SavedSkips(
        @JsonProperty("count") long count, @JsonProperty("first") List<SkippedTurns.Turn> first) {}
  }

  /** What is saved of a robot. Its times belong to the machine and the moment. */
  @JsonIgnoreProperties({"turnTimes", "members"})
  private abstract static class SavedRobot {
    @JsonCreator
    @SuppressWarnings({"UnusedMethod", "UnusedVariable"}) // Jackson reads only the annotations.
    SavedRobot(
        @JsonProperty("name") String name,
        @JsonProperty("score") int score,
        @JsonProperty("survivalScore") int survivalScore,
        @JsonProperty("bulletDamage") int bulletDamage,
        @JsonProperty("roundsWon") int roundsWon,
        @JsonProperty("shots") long shots,
        @JsonProperty("hits") long hits,
        @JsonProperty("skipped") SkippedTurns skipped,
        @JsonProperty("exceptions") Incidents exceptions,
        @JsonProperty("timeouts") Incidents timeouts,
        @JsonProperty("console") List<String> console) {}
  }

  /** The one value of a battle that may be null. */
  private abstract static class SavedResult {
    @JsonSetter(nulls = Nulls.SET)
    @SuppressWarnings("UnusedMethod") // Jackson reads only the annotation.
    abstract @Nullable SkippedTurns idleSkipped();
  }

  private static final JsonMapper FORMAT =
      JsonMapper.builder()
          .addMixIn(SkippedTurns.class, SavedSkips.class)
          .addMixIn(RobotResult.class, SavedRobot.class)
          .addMixIn(BattleResult.class, SavedResult.class)
          .defaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL))
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
          .build();

  private final Path directory;
  private final JvmOptions options;
  private final @Nullable Recordings recordings;

  /** Leaves the directory alone until there is something to fight. */
  public SavedBattles(Path directory) throws IOException {
    this(directory, JvmOptions.in(System.getenv()));
  }

  SavedBattles(Path directory, JvmOptions options) {
    this(directory, options, null);
  }

  private SavedBattles(Path directory, JvmOptions options, @Nullable Recordings recordings) {
    this.directory = directory;
    this.options = options;
    this.recordings = recordings;
  }

  /**
   * Returns these battles, of which only those count that have a recording. Each recording's own
   * result is saved with it, so that fighting a battle again to record it replaces no score.
   */
  public SavedBattles keeping(@Nullable Recordings recordings) {
    return new SavedBattles(directory, options, recordings);
  }

  public Path directory() {
    return directory;
  }

  /** Returns where a battle's recording is, or will be, if recordings are kept. */
  public Optional<Path> recording(PlannedBattle battle) {
    return Optional.ofNullable(recordings).map(kept -> kept.file(battle, options));
  }

  /** Returns the file for something else than a battle's result, such as why it has none. */
  public Path besideResult(PlannedBattle battle, String ending) {
    return directory.resolve(battle.key() + options.suffix() + ending);
  }

  /** Returns the seed and the recording to ask of the engine. */
  Extras extras(PlannedBattle battle) {
    Path file = recording(battle).orElse(null);
    boolean trace = recordings != null && recordings.traces();
    return new Extras(trace ? file : null, trace ? null : file, null, battle.seed());
  }

  /** Creates the directory if need be, and refuses one that a battle could not be saved in. */
  Claims openForWriting() throws IOException {
    if (recordings != null) {
      Folder.create(recordings.directory());
      Folder.create(recordings.scores());
    }
    return new Claims(Folder.create(directory));
  }

  /** Also refuses a file that holds some other battle than the planned one. */
  Optional<BattleResult> find(PlannedBattle planned) throws IOException {
    if (recordings != null) {
      return Files.exists(recordings.file(planned, options))
          ? new SavedBattles(recordings.scores(), options).find(planned)
          : Optional.empty();
    }
    Optional<BattleResult> saved = find(planned.key());
    if (saved.isPresent()
        && (saved.get().robots().size() != planned.robots().size()
            || saved.get().setup().rounds() != planned.setup().rounds())) {
      throw new BadInputException(damaged(file(planned.key())));
    }
    return saved;
  }

  /** Refuses, by its name, a file that is there but holds no battle. */
  Optional<BattleResult> find(String key) throws IOException {
    Path file = file(key);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    BattleResult battle;
    try {
      battle =
          Files.isRegularFile(file)
              ? FORMAT.readValue(Files.readAllBytes(file), BattleResult.class)
              : null;
    } catch (JacksonException | CharConversionException e) {
      throw new BadInputException(damaged(file), e);
    }
    if (battle == null || !couldHaveBeenFought(battle)) {
      throw new BadInputException(damaged(file));
    }
    return Optional.of(battle);
  }

  void save(String key, BattleResult battle) throws IOException {
    if (recordings != null) {
      new SavedBattles(recordings.scores(), options).save(key, battle);
      if (Files.exists(file(key))) {
        return;
      }
    }
    try (AtomicFile file = new AtomicFile(file(key))) {
      Files.writeString(file.draft(), Json.format(FORMAT.valueToTree(battle)));
      file.commit();
    }
  }

  private Path file(String key) {
    return directory.resolve(key + options.suffix() + ".json");
  }

  private static boolean couldHaveBeenFought(BattleResult battle) {
    return battle.robots().size() >= 2
        && battle.turns() >= 0
        && battle.robots().stream().flatMapToLong(SavedBattles::counts).allMatch(n -> n >= 0);
  }

  private static LongStream counts(RobotResult robot) {
    return LongStream.of(
        robot.score(),
        robot.survivalScore(),
        robot.bulletDamage(),
        robot.roundsWon(),
        robot.shots(),
        robot.hits(),
        robot.skipped().count(),
        robot.exceptions().count(),
        robot.timeouts().count());
  }

  private static String damaged(Path file) {
    return file + " is damaged: delete it to fight that battle again";
  }
}
