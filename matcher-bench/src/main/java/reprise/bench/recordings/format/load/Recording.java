package reprise.bench.recordings.format.load;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.Refusal;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.csv.CsvReader;
import reprise.bench.recordings.format.csv.RobocodeCsv;
import reprise.bench.recordings.format.packed.PackedReader;

/** A robot's recorded movement, which can be read any number of times. */
public final class Recording {
  private static final String BUNDLED_NAME = "cx.mini.Cigaret_1.31TC";
  private static final int MAX_GIGABYTES = 16;
  private static final Pattern RECORDING_NAME =
      Pattern.compile("(?is)[^.].*\\.((csv|tsv|br|xml)(\\.gz|\\.zip)?|battle\\.gz)");

  private final @Nullable Path file;
  private final ReadOptions reading;

  private Recording(@Nullable Path file, ReadOptions reading) {
    this.file = file;
    this.reading = reading;
  }

  /** The long recording that ships with the command: 950 rounds of Cigaret. */
  public static Recording bundled() {
    return new Recording(null, ReadOptions.STANDARD);
  }

  /** A file in any {@link Format}. */
  public static Recording of(Path file, ReadOptions reading) {
    if (!Files.exists(file)) {
      throw Refusal.of(file.toString(), "no such file");
    }
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      throw Refusal.of(file.toString(), "not a readable file");
    }
    if (file.toFile().length() > (long) MAX_GIGABYTES << 30) {
      throw Refusal.of(file.toString(), "larger than " + MAX_GIGABYTES + " GB");
    }
    return new Recording(file, reading);
  }

  /** The given files, and the recordings directly inside the given folders, sorted by name. */
  public static List<Recording> find(List<Path> filesAndFolders, ReadOptions reading)
      throws IOException {
    List<Recording> found = new ArrayList<>();
    for (Path path : filesAndFolders) {
      for (Path file : Files.isDirectory(path) ? recordingsIn(path) : List.of(path)) {
        found.add(of(file, reading));
      }
    }
    return found;
  }

  /** The same file, read for the robots of these numbers, from 1. */
  public Recording between(int shooter, int target) {
    return new Recording(file, new ReadOptions(reading.field(), "" + target, "" + shooter, true));
  }

  /** The path as the user gave it, or the robot's name for the bundled recording. */
  public String name() {
    return file == null ? BUNDLED_NAME : file.toString();
  }

  /** The file's name without its folders, for pages that others will read. */
  public String shortName() {
    return file == null ? BUNDLED_NAME : file.getFileName().toString();
  }

  /** Reads the first row, which refuses a file of no known format, and names its robots. */
  public RowReader.Names names() throws IOException {
    try (RowReader rows = open()) {
      rows.next();
      return rows.names();
    }
  }

  /** Says so if the user gave a field, and the file starts on another that it states itself. */
  public Optional<String> fieldConflict() throws IOException {
    Field given = reading.field();
    if (given == null) {
      return Optional.empty();
    }
    try (RowReader rows = open()) {
      return Optional.ofNullable(rows.next())
          .map(row -> row.field().size())
          .filter(stated -> !stated.equals(given.size()))
          .map(
              stated ->
                  "%s states a field of %s, which is used in place of --field %s"
                      .formatted(name(), stated, given.size()));
    }
  }

  /** Starts a pass over the rows. */
  public RowReader open() throws IOException {
    if (file == null) {
      InputStream packed = PackedReader.class.getResourceAsStream(BUNDLED_NAME + ".packed.gz");
      return new PackedReader(Objects.requireNonNull(packed, "the bundled recording"));
    }
    try {
      return read(file, Archive.open(file));
    } catch (EOFException | ZipException e) {
      throw Refusal.of(name(), 1, CsvReader.DAMAGED);
    }
  }

  private RowReader read(Path path, BufferedInputStream bytes) throws IOException {
    try {
      return Format.of(bytes).open(path, bytes, reading);
    } catch (IOException | BadInputException e) {
      bytes.close();
      throw e;
    }
  }

  private static List<Path> recordingsIn(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      List<Path> files =
          entries
              .filter(path -> RECORDING_NAME.matcher(path.getFileName().toString()).matches())
              .filter(path -> !RobocodeCsv.isCompanion(path))
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw Refusal.of(folder.toString(), "no .csv, .br, .xml or .battle.gz file in this folder");
      }
      return files;
    }
  }
}
