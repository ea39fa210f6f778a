package reprise.cli.options;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import reprise.bench.BadInputException;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.load.Recording;

/** The options of the commands that read recordings: which robots, and on what field. */
public final class RecordingOptions {
  @Option(
      names = "--target",
      paramLabel = "ROBOT",
      description = "The robot of a battle record that is shot at, by name or by number from 1.")
  @Nullable String target;

  @Option(
      names = "--shooter",
      paramLabel = "ROBOT",
      description = "The robot that shoots. In a duel, either option is enough.")
  @Nullable String shooter;

  @Mixin public FieldOption battlefield;

  public boolean choosesRobots() {
    return target != null || shooter != null;
  }

  public ReadOptions reading(boolean needsShooter) {
    return new ReadOptions(battlefield.field, target, shooter, needsShooter);
  }

  /** The recordings among these files and folders, each checked. */
  public List<Recording> find(List<Path> paths, OutputOptions output) throws IOException {
    List<Recording> recordings = Recording.find(paths, reading(true));
    for (Recording recording : recordings) {
      check(recording, output);
    }
    return recordings;
  }

  /**
   * A file's or a folder's one recording, checked. If the user chose no robot, a duel's first one
   * shoots.
   */
  public Recording open(Path path, OutputOptions output) throws IOException {
    ReadOptions first = new ReadOptions(battlefield.field, null, "1", true);
    List<Recording> found = Recording.find(List.of(path), choosesRobots() ? reading(true) : first);
    if (found.size() > 1) {
      throw new BadInputException(path + " holds " + found.size() + " recordings: name one");
    }
    Recording recording = found.get(0);
    check(recording, output);
    return recording;
  }

  /** Opens a recording, so that a wrong choice of robots is refused before any work. */
  public void check(Recording recording, OutputOptions output) throws IOException {
    if (recording.names().equals(RowReader.Names.UNKNOWN) && choosesRobots()) {
      output.note(recording.name() + ": CSV has one target and one shooter, so those are read");
    }
    recording.fieldConflict().ifPresent(output::note);
  }
}
