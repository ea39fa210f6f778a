package reprise.bench.challenge;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import reprise.bench.BadInputException;
import reprise.bench.battle.BattleResult;
import reprise.bench.output.AtomicFile;
import reprise.bench.output.Json;

/**
 * Finished battles on disk, one JSON file each, so that an interrupted challenge loses only the
 * battle under way. Files appear whole, so several runs may share a directory.
 */
public final class SavedBattles {
  private static final ObjectReader READER =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .build()
          .readerFor(BattleResult.class);

  private final Path directory;

  /** Creates the directory if need be. */
  public SavedBattles(Path directory) throws IOException {
    if (Files.exists(directory) && !Files.isDirectory(directory)) {
      throw new BadInputException("cannot keep scores in " + directory + ": it is not a directory");
    }
    this.directory = Files.isDirectory(directory) ? directory : Files.createDirectories(directory);
  }

  Optional<BattleResult> find(String fingerprint, int season) throws IOException {
    Path file = file(fingerprint, season);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try {
      return Optional.ofNullable(READER.readValue(file.toFile()));
    } catch (JacksonException e) {
      throw new BadInputException(file + " is damaged: delete it to fight that battle again", e);
    }
  }

  void save(String fingerprint, int season, BattleResult battle) throws IOException {
    try (AtomicFile file = new AtomicFile(file(fingerprint, season))) {
      Files.writeString(file.draft(), Json.format(battle));
      file.commit();
    }
  }

  private Path file(String fingerprint, int season) {
    return directory.resolve(fingerprint + "-" + season + ".json");
  }
}
