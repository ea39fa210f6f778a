package reprise.bench.arena.robots;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FileUtils;
import reprise.bench.output.AtomicFile;
import reprise.bench.output.Folder;

/** Where robots keep their files, in Robocode's layout: {@code my/Robot.data} for each robot. */
public record DataFolder(Path root) {
  private static final String SUFFIX = ".data";

  /** Tells whether a path in a jar is that of a data file. */
  static boolean holds(String path) {
    return path.toLowerCase(Locale.ROOT).contains(SUFFIX + "/");
  }

  public boolean has(String className) {
    return Files.isDirectory(of(className));
  }

  /** Refuses a folder that could not take a robot's files. */
  public void requireWritable(String className) throws IOException {
    Folder.create(root);
    Path nearest = of(className);
    while (!Files.exists(nearest)) {
      nearest = nearest.resolve("..").normalize();
    }
    Folder.create(nearest);
    for (Path file : files(className)) {
      new AtomicFile(of(className).resolve(file)).close();
    }
  }

  /** Lists a robot's files, by their paths in its directory. */
  public List<Path> files(String className) throws IOException {
    return has(className) ? RobotFolder.filesIn(of(className)) : List.of();
  }

  /** Copies a robot's files to a folder that is not the user's. */
  public void lend(String className, DataFolder scratch) throws IOException {
    for (Path file : files(className)) {
      RobotFolder.copyFile(of(className).resolve(file), scratch.of(className).resolve(file));
    }
  }

  /**
   * Takes a robot's files back, each whole. Of those {@code lent}, it deletes what the robot did.
   */
  public void takeBack(String className, DataFolder scratch, List<Path> lent) throws IOException {
    List<Path> saved = scratch.files(className);
    for (Path file : saved) {
      new Folder(of(className))
          .write(file.toString(), Files.readAllBytes(scratch.of(className).resolve(file)));
    }
    for (Path file : lent) {
      if (!saved.contains(file)) {
        Files.deleteIfExists(of(className).resolve(file));
      }
    }
  }

  /** Deletes every robot's files. */
  public void clear() throws IOException {
    FileUtils.deleteDirectory(root.toFile());
  }

  private Path of(String className) {
    return root.resolve(Descriptor.pathOf(className, SUFFIX));
  }
}
