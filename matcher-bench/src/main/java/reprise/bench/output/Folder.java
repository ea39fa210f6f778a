package reprise.bench.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import reprise.bench.BadInputException;

/** A folder to write into. Each file appears whole, and other files are left alone. */
public final class Folder {
  private final Path root;
  private final List<Path> written = new ArrayList<>();

  /** Refuses a folder that cannot be written, before any measuring. */
  public Folder(Path root) throws IOException {
    this.root = create(root);
  }

  /** Creates a folder if need be, and refuses one in which no file can be made. */
  public static Path create(Path folder) throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new BadInputException("cannot write into " + folder + ": it is not a folder");
    }
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Files.delete(Files.createTempFile(folder, ".reprise-", ".part"));
    } catch (FileSystemException e) {
      throw new BadInputException("cannot write into " + folder + ": " + AtomicFile.reason(e), e);
    }
    return folder;
  }

  public List<Path> written() {
    return List.copyOf(written);
  }

  public void write(String name, String text) throws IOException {
    write(name, text.getBytes(UTF_8));
  }

  public void write(String name, byte[] content) throws IOException {
    Path target = root.resolve(name);
    create(target.resolveSibling(""));
    try (AtomicFile file = new AtomicFile(target)) {
      Files.write(file.draft(), content);
      file.commit();
    }
    written.add(target);
  }
}
