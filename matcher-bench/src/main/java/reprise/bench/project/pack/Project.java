package reprise.bench.project.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import reprise.bench.BadInputException;
import reprise.bench.arena.robots.RobotFolder;
import reprise.bench.output.Folder;
import reprise.bench.project.Shipped;

/**
 * The files that a robot is made from: the author's own, and the libraries'. Each is known by its
 * path from where the packages start, with forward slashes. None of them is ever changed.
 */
final class Project implements Closeable {
  /** Far more than any robot has, and little enough to hold in memory. */
  private static final long MAX_FILE_BYTES = 64 << 20;

  private static final ByteOrderMark[] MARKS = {
    ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE
  };

  final Map<String, Path> own = new TreeMap<>();
  final Map<String, Path> library = new TreeMap<>();
  final List<Path> ownRoots = new ArrayList<>();
  final List<Path> libraryJars = new ArrayList<>();
  final List<Path> gameApis = new ArrayList<>();
  final Path path;
  private final List<FileSystem> openJars = new ArrayList<>();

  Project(Path path) {
    this.path = path;
  }

  /** Takes the project to be one jar. */
  void readJar() throws IOException {
    index(opened(path), own);
  }

  /** Reads a folder in the layout of Maven and Gradle, of Eclipse, or of Robocode. */
  void readFolder(Path output) throws IOException {
    List<Path> roots =
        hasResourceFolder()
            ? List.of(path.resolve("src/main/java"), path.resolve("src/main/resources"))
            : List.of(path.resolve("src"), RobotFolder.classesOf(path));
    for (Path root : roots.stream().filter(Files::isDirectory).toList()) {
      ownRoots.add(root);
      index(root, own);
    }
    // Neither an earlier package nor a second view of the sources belongs to the robot.
    Path made = output.toAbsolutePath().normalize();
    boolean inside = !path.toAbsolutePath().normalize().startsWith(made);
    own.values().removeIf(file -> inside && file.toAbsolutePath().normalize().startsWith(made));
    own.keySet().removeIf(name -> name.startsWith("src/"));
  }

  /** Javac stops at a byte order mark, so each source with one gives way to a copy in UTF-8. */
  void dropByteOrderMarks(Path copies) throws IOException {
    for (String name : own.keySet().stream().filter(file -> file.endsWith(".java")).toList()) {
      try (BOMInputStream in =
          BOMInputStream.builder().setPath(file(name)).setByteOrderMarks(MARKS).get()) {
        if (in.hasBOM()) {
          String text = IOUtils.toString(in, in.getBOMCharsetName());
          new Folder(copies).write(name, text);
          own.put(name, copies.resolve(name));
        }
      }
    }
    if (Files.exists(copies)) {
      ownRoots.add(0, copies);
    }
  }

  /** Adds the jars in the project's {@code lib}, and behind them those of the distribution. */
  void readLibraries() throws IOException {
    List<Path> jars = new ArrayList<>();
    Path lib = path.resolve("lib");
    RobotFolder.filesIn(lib).stream()
        .filter(file -> file.toString().endsWith(".jar"))
        .forEach(file -> jars.add(lib.resolve(file)));
    jars.addAll(Shipped.library().values());
    jars.addAll(List.of(Shipped.gameApi(false), Shipped.gameApi(true)));
    for (Path jar : jars) {
      if (jar.toFile().getName().startsWith("robocode")) {
        gameApis.add(jar);
      } else {
        libraryJars.add(jar);
        index(opened(jar), library);
      }
    }
  }

  /** Tells whether the author keeps resources apart, so that all of them are meant to ship. */
  boolean hasResourceFolder() {
    return Files.isDirectory(path.resolve("src/main/java"));
  }

  boolean has(String name) {
    return own.containsKey(name) || library.containsKey(name);
  }

  Stream<String> names() {
    return Stream.concat(own.keySet().stream(), library.keySet().stream());
  }

  Path file(String name) {
    return Optional.ofNullable(own.getOrDefault(name, library.get(name))).orElseThrow();
  }

  /** Finds a file where the packages start, or else at the top of the project. */
  Optional<Path> atTop(String name) {
    return Optional.ofNullable(own.get(name))
        .or(() -> Optional.of(path.resolve(name)).filter(Files::isRegularFile));
  }

  byte[] bytes(String name) throws IOException {
    if (Files.size(file(name)) > MAX_FILE_BYTES) {
      throw new BadInputException(name + " is larger than 64 MB, the most that a package takes");
    }
    return Files.readAllBytes(file(name));
  }

  /** Returns an own file's bytes as text to search, or nothing if there is no such file. */
  String text(String name) throws IOException {
    return own.containsKey(name) ? new String(bytes(name), UTF_8) : "";
  }

  /** Adds a folder of classes, which replace any of the same name. */
  void addClasses(Path folder) throws IOException {
    Map<String, Path> classes = new TreeMap<>();
    index(folder, classes);
    own.putAll(classes);
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(openJars.toArray(Closeable[]::new));
  }

  private Path opened(Path jar) throws IOException {
    try {
      FileSystem zip = FileSystems.newFileSystem(jar);
      openJars.add(zip);
      return zip.getPath("/");
    } catch (ZipException e) {
      throw new BadInputException(jar + " is not a readable jar: " + e.getMessage(), e);
    }
  }

  private static void index(Path root, Map<String, Path> files) throws IOException {
    for (Path file : RobotFolder.filesIn(root)) {
      files.putIfAbsent(FilenameUtils.separatorsToUnix(file.toString()), root.resolve(file));
    }
  }
}
