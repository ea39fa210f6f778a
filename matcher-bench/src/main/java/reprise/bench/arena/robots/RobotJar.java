package reprise.bench.arena.robots;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;

/** Reads a jar or a zip of robots, and the jars inside it. */
public final class RobotJar {
  private interface Visitor {
    /** {@code holder} names the inner jar that the file is in, or is empty. */
    void visit(String holder, String path, InputStream content) throws IOException;
  }

  private RobotJar() {}

  /** Tells whether Robocode opens a file of this name. */
  public static boolean isNamedLikeOne(String fileName) {
    String name = fileName.toLowerCase(Locale.ROOT);
    return name.endsWith(".jar") || name.endsWith(".zip");
  }

  /** Returns the jar's teams, then those of its robots that have a class. */
  public static List<Descriptor> descriptors(Path jar) throws IOException {
    record Held(String holder, String path) {}
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Declared(String holder, String path, byte[] content) {}
    Set<Held> classes = new HashSet<>();
    List<Declared> declared = new ArrayList<>();
    visit(
        jar,
        path -> !DataFolder.holds(path),
        (holder, path, content) -> {
          if (path.endsWith(Descriptor.CLASS)) {
            classes.add(new Held(holder, path));
          } else if (path.endsWith(Descriptor.ROBOT) || path.endsWith(Descriptor.TEAM)) {
            int place = path.endsWith(Descriptor.TEAM) ? 0 : declared.size();
            declared.add(place, new Declared(holder, path, content.readAllBytes()));
          }
        });
    List<Descriptor> found = new ArrayList<>();
    for (Declared each : declared) {
      String path = each.path();
      // Other properties are not read, so it does no harm if they are malformed.
      if (path.endsWith(Descriptor.TEAM)
          || classes.contains(
              new Held(each.holder(), FilenameUtils.removeExtension(path) + Descriptor.CLASS))) {
        found.add(
            Descriptor.read(
                jar, path, new ByteArrayInputStream(each.content()), !each.holder().isEmpty()));
      }
    }
    return found;
  }

  /** Tells whether the jar itself has the class, with or without a descriptor. */
  public static boolean hasClass(Path jar, String className) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.getEntry(Descriptor.pathOf(className, Descriptor.CLASS)) != null;
    }
  }

  /** Unpacks the data files that come with the jar's robots. */
  public static void extractData(Path jar, Path folder) throws IOException {
    visit(
        jar,
        DataFolder::holds,
        (holder, path, content) -> {
          Path file = folder.resolve(path).normalize();
          if (!file.startsWith(folder.normalize())) {
            throw new ZipException(path + " lies outside the jar");
          }
          FileUtils.copyToFile(content, file.toFile());
        });
  }

  private static void visit(Path jar, Predicate<String> wanted, Visitor visitor)
      throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String path = entry.getName();
        if (isNamedLikeOne(path) && !DataFolder.holds(path)) {
          try (ZipInputStream inner = new ZipInputStream(zip.getInputStream(entry))) {
            for (ZipEntry file; (file = inner.getNextEntry()) != null; ) {
              if (!file.isDirectory() && wanted.test(file.getName())) {
                visitor.visit(path, file.getName(), inner);
              }
            }
          }
        } else if (!entry.isDirectory() && wanted.test(path)) {
          try (InputStream content = zip.getInputStream(entry)) {
            visitor.visit("", path, content);
          }
        }
      }
    } catch (IllegalArgumentException malformedName) {
      throw new IOException("a file in it has a malformed name", malformedName);
    }
  }
}
