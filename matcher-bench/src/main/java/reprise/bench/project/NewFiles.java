package reprise.bench.project;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import reprise.bench.BadInputException;
import reprise.bench.output.Folder;

/** Writes files only where the user has none. */
public final class NewFiles {
  private NewFiles() {}

  /** Writes files by their paths within a folder, or none if one of them is in the way. */
  public static void write(Path root, Map<String, byte[]> files) throws IOException {
    for (String name : files.keySet()) {
      requireFree(root.resolve(name));
    }
    Folder folder = new Folder(root);
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      folder.write(file.getKey(), file.getValue());
      if (file.getKey().endsWith(".sh")) {
        root.resolve(file.getKey()).toFile().setExecutable(true, false);
      }
    }
  }

  /** Refuses a path that is taken, or that leads through a file. */
  public static void requireFree(Path path) {
    Path nearest = path;
    while (nearest != null && !Files.exists(nearest, NOFOLLOW_LINKS)) {
      nearest = nearest.getParent();
    }
    if (nearest != null && (nearest.equals(path) || !Files.isDirectory(nearest))) {
      throw new BadInputException(
          nearest + " exists, so nothing was written: move it, or give another --output");
    }
  }
}
