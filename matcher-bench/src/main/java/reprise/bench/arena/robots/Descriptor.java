package reprise.bench.arena.robots;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a robot's {@code .properties} or a team's {@code .team} file declares. Like Robocode, it
 * takes the class from the file's path, since the one stated inside may be wrong.
 *
 * @param source the jar, or the folder that the package starts in
 * @param members a team's robots, as its file lists them; null for a robot
 * @param nested whether it is in a jar inside the jar, as the members of older teams are
 */
public record Descriptor(
    String className,
    @Nullable String version,
    Path source,
    @Nullable List<String> members,
    boolean nested) {
  static final String CLASS = ".class";
  static final String ROBOT = ".properties";
  static final String TEAM = ".team";

  /** Stands for a class that has no descriptor. */
  public static Descriptor bare(String className, Path source) {
    return new Descriptor(className, null, source, null, false);
  }

  /** Reads the file at {@code path}, which starts at its package and has forward slashes. */
  static Descriptor read(Path source, String path, InputStream content, boolean nested)
      throws IOException {
    Properties stated = new Properties();
    try {
      stated.load(content);
    } catch (IllegalArgumentException malformedEscape) {
      throw new IOException(path + " is malformed", malformedEscape);
    }
    boolean team = path.endsWith(TEAM);
    String version = stated.getProperty(team ? "team.version" : "robot.version", "").strip();
    List<String> members =
        Stream.of(stated.getProperty("team.members", "").split(",", -1))
            .filter(member -> !member.isBlank())
            .toList();
    return new Descriptor(
        path.substring(0, path.lastIndexOf('.')).replace('/', '.'),
        version.isEmpty() ? null : version,
        source,
        team ? members : null,
        nested);
  }

  static String pathOf(String className, String suffix) {
    return className.replace('.', '/') + suffix;
  }

  /** Keeps those that pass, unless none does. */
  public static List<Descriptor> preferring(List<Descriptor> all, Predicate<Descriptor> test) {
    List<Descriptor> passed = all.stream().filter(test).toList();
    return passed.isEmpty() ? all : passed;
  }

  /** Tells whether the source has the file name that Robocode gives the jar of this name. */
  public boolean jarIsNamedAfter(String name) {
    return FilenameUtils.removeExtension(source.toFile().getName())
        .equalsIgnoreCase(name.replace(' ', '_'));
  }

  public boolean isTeam() {
    return members != null;
  }

  /** Returns the class and the version, such as {@code abc.Tron 2.01}. */
  public String name() {
    return version == null ? className : className + " " + version;
  }
}
