package reprise.bench.challenge;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import reprise.bench.BadInputException;
import reprise.bench.battle.BattleResult;
import reprise.bench.battle.SkippedTurns;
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

  private static final JsonMapper FORMAT =
      JsonMapper.builder()
          .addMixIn(SkippedTurns.class, SavedSkips.class)
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .build();

  private final Path directory;

  /** Leaves the directory alone until there is something to fight. */
  public SavedBattles(Path directory) {
    this.directory = directory;
  }

  Path directory() {
    return directory;
  }

  /** Creates the directory if need be, and refuses one that a battle could not be saved in. */
  Claims openForWriting() throws IOException {
    return new Claims(Folder.create(directory));
  }

  Optional<BattleResult> find(String key) throws IOException {
    Path file = file(key);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try {
      return Optional.ofNullable(FORMAT.readValue(file.toFile(), BattleResult.class));
    } catch (JacksonException e) {
      throw new BadInputException(file + " is damaged: delete it to fight that battle again", e);
    }
  }

  void save(String key, BattleResult battle) throws IOException {
    try (AtomicFile file = new AtomicFile(file(key))) {
      Files.writeString(file.draft(), Json.format(FORMAT.valueToTree(battle)));
      file.commit();
    }
  }

  private Path file(String key) {
    return directory.resolve(key + ".json");
  }
}
