package reprise.bench.arena.robots;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import reprise.bench.BadInputException;

/** Reads and copies a folder of unpackaged robots, such as {@code my/Robot.class}. */
public final class RobotFolder {
  private static final Pattern CLASS_NAME =
      Pattern.compile("\\p{javaJavaIdentifierPart}++(\\.\\p{javaJavaIdentifierPart}++)*+");

  /** What any robot of the folder may need: classes, descriptors and saved files. */
  private static final Pattern SHARED_FILE =
      Pattern.compile("(?s)(?!\\.data).*(\\.class|\\.properties|\\.data[/\\\\].*)");

  /** Sources, teams and hidden files, none of which a robot reads. */
  private static final Pattern UNREAD_NAME = Pattern.compile("(?s)\\..*|.*\\.(java|team)");

  private RobotFolder() {}

  /** Returns where the packages start: in an Eclipse project its output, else the folder itself. */
  public static Path classesOf(Path folder) throws IOException {
    Path project = folder.resolve(".classpath");
    if (!Files.isRegularFile(project)) {
      return folder;
    }
    XMLInputFactory factory = XMLInputFactory.newFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    try (InputStream in = Files.newInputStream(project)) {
      for (XMLStreamReader xml = factory.createXMLStreamReader(in); xml.hasNext(); ) {
        if (xml.next() == XMLStreamConstants.START_ELEMENT
            && "output".equals(xml.getAttributeValue(null, "kind"))) {
          return folder.resolve(String.valueOf(xml.getAttributeValue(null, "path")));
        }
      }
    } catch (XMLStreamException e) {
      throw new BadInputException(project + " is not well-formed XML", e);
    }
    return folder;
  }

  /** Returns the team or the robot of this name. A class needs no descriptor here. */
  public static Optional<Descriptor> find(Path folder, String className) {
    if (!CLASS_NAME.matcher(className).matches()) {
      return Optional.empty();
    }
    String team = Descriptor.pathOf(className, Descriptor.TEAM);
    if (Files.isRegularFile(folder.resolve(team))) {
      return Optional.of(read(folder, team));
    }
    if (!Files.isRegularFile(folder.resolve(Descriptor.pathOf(className, Descriptor.CLASS)))) {
      return Optional.empty();
    }
    String robot = Descriptor.pathOf(className, Descriptor.ROBOT);
    return Optional.of(
        Files.isRegularFile(folder.resolve(robot))
            ? read(folder, robot)
            : Descriptor.bare(className, folder));
  }

  /** Lists the classes and the sources at any depth, to show where a missing robot lies. */
  public static List<Path> codeIn(Path folder) throws IOException {
    return filesIn(folder).stream()
        .filter(file -> FilenameUtils.isExtension(file.toString(), "class", "java"))
        .map(folder::resolve)
        .toList();
  }

  /** Copies what all of the folder's robots share, and returns its digest. */
  public static String copyShared(Path folder, Path copy) throws IOException {
    Files.createDirectories(copy);
    return copy(folder, filesIn(folder).stream().filter(RobotFolder::isShared).toList(), copy);
  }

  /**
   * Copies what one robot or team needs besides: its team file, or the other files of its package,
   * which Robocode lets it read. Returns their digest, if there are any.
   */
  public static Optional<String> copyOwn(Path folder, String className, Path copy)
      throws IOException {
    Path team = Path.of(Descriptor.pathOf(className, Descriptor.TEAM));
    Path ownPackage = team.getParent();
    List<Path> files = List.of();
    if (Files.isRegularFile(folder.resolve(team))) {
      files = List.of(team);
    } else if (ownPackage != null) {
      files =
          filesIn(folder.resolve(ownPackage)).stream()
              .map(ownPackage::resolve)
              .filter(file -> !isShared(file))
              .filter(file -> !UNREAD_NAME.matcher(file.toFile().getName()).matches())
              .toList();
    }
    return files.isEmpty() ? Optional.empty() : Optional.of(copy(folder, files, copy));
  }

  /**
   * Lists a tree's files by their paths within it. Like Robocode, it passes what it cannot list.
   */
  public static List<Path> filesIn(Path folder) throws IOException {
    List<Path> files = new ArrayList<>();
    Files.walkFileTree(
        folder,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile()) {
              files.add(folder.relativize(file));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException unreadableOrLoop) {
            return FileVisitResult.CONTINUE;
          }
        });
    return files.stream().sorted().toList();
  }

  /** Copies the bytes alone, so that the copy of a read-only file can be written. */
  public static void copyFile(Path file, Path copy) throws IOException {
    FileUtils.copyInputStreamToFile(Files.newInputStream(file), copy.toFile());
  }

  private static boolean isShared(Path file) {
    return SHARED_FILE.matcher(file.toString()).matches();
  }

  private static String copy(Path folder, List<Path> files, Path copy) throws IOException {
    MessageDigest digest = DigestUtils.getSha256Digest();
    for (Path file : files) {
      copyFile(folder.resolve(file), copy.resolve(file));
      DigestUtils.updateDigest(digest, file.toString());
      DigestUtils.updateDigest(digest, copy.resolve(file));
    }
    return Hex.encodeHexString(digest.digest());
  }

  private static Descriptor read(Path folder, String path) {
    try (InputStream in = Files.newInputStream(folder.resolve(path))) {
      return Descriptor.read(folder, path, in, false);
    } catch (IOException e) {
      throw new BadInputException("cannot read " + folder.resolve(path) + ": " + e.getMessage(), e);
    }
  }
}
