package reprise.cli.options;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import reprise.bench.BadInputException;
import reprise.bench.arena.challenge.Recordings;

/** The options that keep a recording of each of a command's battles. */
public final class RecordOptions {
  @Option(
      names = "--trace",
      paramLabel = "DIR",
      description = "Keep each duel here as CSV, with your robot as the shooter.")
  @Nullable Path traces;

  @Option(
      names = "--record",
      paramLabel = "DIR",
      description = "Keep the engine's own record of each battle here.")
  @Nullable Path records;

  public @Nullable Recordings recordings() {
    if (traces != null && records != null) {
      throw new BadInputException("give --trace or --record, not both");
    }
    Path directory = traces == null ? records : traces;
    return directory == null ? null : new Recordings(directory, traces != null);
  }
}
