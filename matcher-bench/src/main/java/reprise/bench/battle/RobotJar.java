package reprise.bench.battle;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reads which robots and teams a jar declares, from their descriptors and not the jar's name. */
final class RobotJar {
  private static final String TEAM_SUFFIX = ".team";

  private RobotJar() {}

  /** Returns the jar's teams, then its robots. */
  static List<Robot> read(Path jar) throws IOException {
    List<Robot> found = new ArrayList<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = entry.getName();
        if (name.endsWith(TEAM_SUFFIX)) {
          String team = name.substring(0, name.length() - TEAM_SUFFIX.length()).replace('/', '.');
          found.add(0, new Robot(team, value(load(zip, entry), "team.version"), jar));
        } else if (name.endsWith(".properties")) {
          Properties descriptor = load(zip, entry);
          String className = value(descriptor, "robot.classname");
          if (className != null) {
            found.add(new Robot(className, value(descriptor, "robot.version"), jar));
          }
        }
      }
    }
    return found;
  }

  /** Returns a descriptor's value, or null if it is absent or blank. */
  static @Nullable String value(Properties descriptor, String key) {
    String value = descriptor.getProperty(key, "").strip();
    return value.isEmpty() ? null : value;
  }

  private static Properties load(ZipFile zip, ZipEntry entry) throws IOException {
    Properties descriptor = new Properties();
    try (InputStream in = zip.getInputStream(entry)) {
      descriptor.load(in);
    } catch (IllegalArgumentException malformedEscape) {
      throw new IOException(entry.getName() + " is malformed", malformedEscape);
    }
    return descriptor;
  }
}
