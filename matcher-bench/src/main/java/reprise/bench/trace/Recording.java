package reprise.bench.trace;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;

/** A robot's recorded movement, which can be read any number of times. */
public final class Recording {
  private static final String BUNDLED_NAME = "cx.mini.Cigaret_1.31TC";
  private static final int BUFFER_BYTES = 1 << 16;

  private final @Nullable Path file;
  private final Field field;

  private Recording(@Nullable Path file, Field field) {
    this.file = file;
    this.field = field;
  }

  /** The long recording that ships with the command: 950 rounds of Cigaret. */
  public static Recording bundled() {
    return new Recording(null, Field.STANDARD);
  }

  /** A CSV file, gzipped or plain, played on {@code field} unless it states its own. */
  public static Recording of(Path file, Field field) {
    if (!Files.exists(file)) {
      throw Refusal.of(file.toString(), "no such file");
    }
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      throw Refusal.of(file.toString(), "not a readable file");
    }
    return new Recording(file, field);
  }

  /** The given files, and the CSV files directly inside the given folders, sorted by name. */
  public static List<Recording> find(List<Path> filesAndFolders, Field field) throws IOException {
    List<Recording> found = new ArrayList<>();
    for (Path path : filesAndFolders) {
      for (Path file : Files.isDirectory(path) ? csvFilesIn(path) : List.of(path)) {
        found.add(of(file, field));
      }
    }
    return found;
  }

  /** The path as the user gave it, or the robot's name for the bundled recording. */
  public String name() {
    return file == null ? BUNDLED_NAME : file.toString();
  }

  /** The file's name without its folders, for pages that others will read. */
  public String shortName() {
    return file == null ? BUNDLED_NAME : file.getFileName().toString();
  }

  /** Starts a pass over the rows. */
  public RowReader open() throws IOException {
    if (file == null) {
      InputStream packed = Recording.class.getResourceAsStream(BUNDLED_NAME + ".packed.gz");
      return new PackedReader(Objects.requireNonNull(packed, "the bundled recording"));
    }
    InputStream bytes = new BufferedInputStream(Files.newInputStream(file), BUFFER_BYTES);
    try {
      InputStream text = isGzip(bytes) ? new GZIPInputStream(bytes, BUFFER_BYTES) : bytes;
      return new CsvReader(name(), text, field);
    } catch (EOFException | ZipException e) {
      bytes.close();
      throw Refusal.of(name(), 1, CsvReader.DAMAGED);
    } catch (IOException | BadInputException e) {
      bytes.close();
      throw e;
    }
  }

  private static boolean isGzip(InputStream bytes) throws IOException {
    bytes.mark(2);
    int magic = bytes.read() | bytes.read() << 8;
    bytes.reset();
    return magic == GZIPInputStream.GZIP_MAGIC;
  }

  private static List<Path> csvFilesIn(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      List<Path> files = entries.filter(Recording::isCsv).sorted().toList();
      if (files.isEmpty()) {
        throw Refusal.of(folder.toString(), "no .csv or .csv.gz file in this folder");
      }
      return files;
    }
  }

  private static boolean isCsv(Path path) {
    String name = path.getFileName().toString().toLowerCase(Locale.ROOT);
    return !name.startsWith(".") && (name.endsWith(".csv") || name.endsWith(".csv.gz"));
  }
}
