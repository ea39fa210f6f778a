package reprise.bench.arena.battle.host.reflect;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import net.sf.robocode.host.security.ClassAnalyzer;

/**
 * Removes the files on which the engine's scanner throws, from its copy of a jar or a folder. One
 * such file in a folder ends the engine, and one in a jar hides the robots that follow it. They are
 * classes with constants that it does not know, as in {@code module-info.class}, damaged classes,
 * and properties with a malformed escape. Each class is tried on the engine's own parser.
 */
public final class UnreadableFiles {
  private UnreadableFiles() {}

  /** Returns the paths, within the jar or folder, of the files that it has removed. */
  public static List<String> removeFrom(Path copy) throws IOException {
    return Files.isDirectory(copy) ? removeBelow(copy, false) : removeFromJar(copy);
  }

  private static List<String> removeFromJar(Path jar) throws IOException {
    try (FileSystem content = FileSystems.newFileSystem(jar)) {
      return removeBelow(content.getPath("/"), true);
    } catch (ZipException | ProviderNotFoundException refusedByTheJdk) {
      // The engine reads a jar as a stream, and takes some that a file system cannot be made of.
      return List.of();
    }
  }

  private static List<String> removeBelow(Path root, boolean inJar) throws IOException {
    List<Path> files;
    try (Stream<Path> tree = Files.walk(root)) {
      files = tree.filter(Files::isRegularFile).sorted().toList();
    }
    List<String> removed = new ArrayList<>();
    for (Path file : files) {
      String path = root.relativize(file).toString().replace('\\', '/');
      String name = path.toLowerCase(Locale.ROOT);
      if (name.contains(".data/")) {
        continue;
      }
      if (inJar && (name.endsWith(".jar") || name.endsWith(".zip"))) {
        removeFromJar(file).forEach(inner -> removed.add(path + "/" + inner));
      } else if ((name.endsWith(".class") && !isReadableClass(Files.readAllBytes(file)))
          || (name.endsWith(".properties") && !areReadableProperties(Files.readAllBytes(file)))) {
        Files.delete(file);
        removed.add(path);
      }
    }
    return removed;
  }

  /** The engine parses a class once to see whether it is a robot, and again when it loads it. */
  private static boolean isReadableClass(byte[] content) {
    ByteBuffer bytes = ByteBuffer.wrap(content);
    try {
      new ClassAnalyzer.RobotMainClassPredicate(name -> name.isEmpty() ? bytes : null)
          .isMainClassBinary("");
      Method references =
          ClassAnalyzer.class.getDeclaredMethod(
              "getReferencedClasses", ByteBuffer.class, Set.class);
      references.setAccessible(true);
      references.invoke(null, bytes, new HashSet<String>());
      return true;
    } catch (RuntimeException | InvocationTargetException unreadable) {
      return false;
    } catch (ReflectiveOperationException e) {
      throw Internals.unsupported(e);
    }
  }

  private static boolean areReadableProperties(byte[] content) throws IOException {
    try {
      new Properties().load(new ByteArrayInputStream(content));
      return true;
    } catch (IllegalArgumentException malformedEscape) {
      return false;
    }
  }
}
