package reprise.bench.tune;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import reprise.bench.BadInputException;
import reprise.bench.output.AtomicFile;
import reprise.bench.output.Json;

/**
 * The state file: what a run is of, and each trial's score. The optimiser's own state is not saved.
 * Given the same seed and these scores, it takes the same steps again.
 *
 * @param build a digest of the classes
 * @param scoredOn a digest of the recordings, or of the challenge and its robots
 */
record SavedRun(
    int format,
    String name,
    List<Constant> constants,
    String build,
    long seed,
    String scoredOn,
    List<Trial> trials) {
  private static final int FORMAT = 1;

  private static final JsonMapper READER =
      JsonMapper.builder()
          .defaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL))
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  record Trial(int number, List<Double> values, double score) {}

  /** Returns the run that the file holds, or a new one if there is no file. */
  static SavedRun open(Path file, TestBed bed, List<Constant> constants, long seed)
      throws IOException {
    new AtomicFile(file).close();
    SavedRun fresh =
        new SavedRun(
            FORMAT, bed.name, constants, bed.code.digest(), seed, bed.digest(), new ArrayList<>());
    if (!Files.exists(file)) {
      return fresh;
    }
    SavedRun saved = read(file);
    saved.require(fresh, SavedRun::name, file, "belongs to " + saved.name);
    saved.require(fresh, SavedRun::constants, file, "belongs to another set of constants");
    saved.require(fresh, SavedRun::build, file, "belongs to another build of " + saved.name);
    saved.require(fresh, SavedRun::seed, file, "belongs to a run with --seed " + saved.seed);
    saved.require(
        fresh, SavedRun::scoredOn, file, "was scored on other recordings, battles or robots");
    return saved;
  }

  void save(Path file) throws IOException {
    try (AtomicFile whole = new AtomicFile(file)) {
      Files.writeString(whole.draft(), Json.format(this));
      whole.commit();
    }
  }

  static SavedRun read(Path file) throws IOException {
    try {
      JsonNode tree = READER.readTree(file.toFile());
      if (tree.path("format").asInt() > FORMAT) {
        throw refusal(file, "was written by a later Reprise");
      }
      if (tree.path("format").asInt() == FORMAT) {
        return READER.treeToValue(tree, SavedRun.class);
      }
    } catch (JacksonException | CharConversionException damaged) {
      // Refused below, as is any other JSON.
    }
    throw refusal(file, "is damaged, or is no state file of reprise tune");
  }

  private void require(SavedRun other, Function<SavedRun, Object> part, Path file, String fault) {
    if (!part.apply(this).equals(part.apply(other))) {
      throw refusal(file, fault);
    }
  }

  private static BadInputException refusal(Path file, String fault) {
    return new BadInputException(
        file + " " + fault + ": to start afresh, delete it or give another --state");
  }
}
