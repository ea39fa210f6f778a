package reprise.bench.battle;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import reprise.bench.battle.Protocol.Entrant;

/**
 * A temporary Robocode home with copies of just the robots that will fight. The engine writes to
 * its home and reads every jar there at start-up, so it never gets the user's directories. A robot
 * that is rebuilt in mid-run does not change the run.
 */
final class ScratchHome {
  /** What unpackaged robots are made of: classes, descriptors and the files they saved. */
  private static final Pattern ROBOT_FILE =
      Pattern.compile("(?s)(?!\\.data).*(\\.class|\\.properties|\\.data[/\\\\].*)");

  private record Copy(@Nullable String jar, String digest) {}

  private final Path directory = Files.createTempDirectory("reprise-");
  private final Path robots = directory.resolve("robots");
  private final Map<Path, Copy> copies = new HashMap<>();

  ScratchHome() throws IOException {
    Files.createDirectory(robots);
  }

  Path directory() {
    return directory;
  }

  void setTurnLimit(long nanos) throws IOException {
    FileUtils.writeStringToFile(
        directory.resolve(Installation.SETTINGS_FILE).toFile(),
        Installation.CPU_CONSTANT_KEY + "=" + nanos + "\n",
        StandardCharsets.ISO_8859_1);
  }

  void add(Robot robot) throws IOException {
    Path source = robot.source();
    if (!copies.containsKey(source)) {
      copies.put(source, Files.isDirectory(source) ? copyClasses(source) : copyJar(source));
    }
  }

  Entrant entrant(Robot robot) {
    return new Entrant(robot.className(), robot.version(), copyOf(robot).jar());
  }

  /** Returns a digest of the very bytes that the engine will load for the robot. */
  String digest(Robot robot) {
    return copyOf(robot).digest();
  }

  /** Deletes what robots saved, so that every battle starts alike. */
  void forgetSavedData() throws IOException {
    FileUtils.deleteDirectory(robots.resolve(".data").toFile());
  }

  void delete() {
    FileUtils.deleteQuietly(directory.toFile());
  }

  private Copy copyOf(Robot robot) {
    return Objects.requireNonNull(copies.get(robot.source()), robot.name());
  }

  private Copy copyJar(Path source) throws IOException {
    // Numbered, since two directories may each hold a jar of the same name.
    String name = "robots-" + copies.size() + ".jar";
    Path copy = Files.copy(source, robots.resolve(name));
    return new Copy(name, new DigestUtils(DigestUtils.getSha256Digest()).digestAsHex(copy));
  }

  private Copy copyClasses(Path source) throws IOException {
    List<Path> files = new ArrayList<>();
    try (Stream<Path> tree = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
      tree.filter(Files::isRegularFile)
          .map(source::relativize)
          .filter(file -> ROBOT_FILE.matcher(file.toString()).matches())
          .sorted()
          .forEach(files::add);
    }
    MessageDigest digest = DigestUtils.getSha256Digest();
    for (Path file : files) {
      Path copy = robots.resolve(file);
      FileUtils.createParentDirectories(copy.toFile());
      Files.copy(source.resolve(file), copy, StandardCopyOption.REPLACE_EXISTING);
      DigestUtils.updateDigest(digest, file.toString());
      DigestUtils.updateDigest(digest, copy);
    }
    return new Copy(null, Hex.encodeHexString(digest.digest()));
  }
}
