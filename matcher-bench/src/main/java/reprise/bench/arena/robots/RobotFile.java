package reprise.bench.arena.robots;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static reprise.bench.arena.robots.Descriptor.preferring;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import reprise.bench.BadInputException;

/** Tells which robot a path means: that of a jar, or of an unpackaged robot's class file. */
public final class RobotFile {
  /** Marks a text in a class file's constant pool (JVM specification, 4.4.7). */
  private static final int CONSTANT_UTF8 = 1;

  private RobotFile() {}

  /** Tells a path from a robot's name. A class may be called {@code my.Zip}. */
  public static boolean isPath(String name) {
    return name.endsWith(Descriptor.CLASS)
        || (RobotJar.isNamedLikeOne(name)
            && (!name.matches("(?s).*\\.(Zip|Jar)") || Files.exists(Path.of(name))));
  }

  /** Returns the one robot or team that the file stands for. */
  public static Descriptor read(Path file) throws IOException {
    return file.toString().endsWith(Descriptor.CLASS) ? ofClass(file) : ofJar(file);
  }

  /** Returns all that a jar of the user's choice declares. */
  public static List<Descriptor> allIn(Path jar) {
    requireFile(jar);
    try {
      return RobotJar.descriptors(jar);
    } catch (IOException e) {
      throw new BadInputException(jar + " is not a readable jar: " + e.getMessage(), e);
    }
  }

  /** Of several descriptors, takes the one that the file is named after, or else the team. */
  private static Descriptor ofJar(Path jar) throws IOException {
    List<Descriptor> robots = allIn(jar);
    if (robots.isEmpty()) {
      RoyaleBots.refuse(jar);
      throw new BadInputException(jar + " holds no robot's .properties file beside its class");
    }
    String stem = lower(FilenameUtils.removeExtension(jar.toFile().getName()));
    robots = preferring(robots, robot -> robot.jarIsNamedAfter(robot.name()));
    robots = preferring(robots, robot -> stem.startsWith(lower(robot.className()) + "_"));
    robots = preferring(robots, robot -> robot.jarIsNamedAfter(robot.className()));
    robots = preferring(robots, robot -> simple(stem).equals(simple(robot.className())));
    robots = preferring(robots, Descriptor::isTeam);
    List<String> choices = robots.stream().map(Descriptor::name).distinct().toList();
    if (choices.size() > 1) {
      throw new BadInputException(
          "%s is ambiguous: give it with --robots, and name one of %s"
              .formatted(jar, String.join(", ", choices)));
    }
    return robots.get(0);
  }

  /** A class holds its own name, which is the longest end of its path that it has as a text. */
  private static Descriptor ofClass(Path file) throws IOException {
    requireFile(file);
    String content = Files.readString(file, ISO_8859_1);
    Path whole = file.toRealPath();
    Optional<Descriptor> robot = Optional.empty();
    for (Path root = whole.getParent(); root != null; root = root.getParent()) {
      String path = FilenameUtils.separatorsToUnix(root.relativize(whole).toString());
      String name = FilenameUtils.removeExtension(path);
      if (content.contains(constant(name))) {
        robot = RobotFolder.find(root, name.replace('/', '.'));
      }
    }
    return robot.orElseThrow(
        () -> new BadInputException(file + " is not a class in the folders of its package"));
  }

  private static String constant(String text) throws IOException {
    var bytes = new ByteArrayOutputStream();
    bytes.write(CONSTANT_UTF8);
    new DataOutputStream(bytes).writeUTF(text);
    return bytes.toString(ISO_8859_1);
  }

  private static void requireFile(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(file + ": no such file");
    }
  }

  /** What is left of {@code my.Robot_1.0} without its package and version. */
  private static String simple(String name) {
    return lower(name.replaceFirst("_[^_]*$", "").replaceFirst(".*\\.", ""));
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
