package reprise.bench.arena.battle;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.zip.ZipException;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;
import reprise.bench.arena.battle.Protocol.Entrant;
import reprise.bench.arena.robots.DataFolder;
import reprise.bench.arena.robots.RobotFolder;
import reprise.bench.arena.robots.RobotJar;

/**
 * A temporary Robocode home with copies of just the robots that will fight. The engine writes to
 * its home and reads every jar there at start-up, so it never gets the user's directories. A robot
 * that is rebuilt in mid-run does not change the run. Each jar and each folder stays a class path
 * of its own, so no build can take the place of another.
 */
final class ScratchHome {
  /** One jar or folder: its name in this home, the data that came with it, and its digest. */
  private record Copy(String root, DataFolder data, String digest) {}

  private final Path directory;
  private final Path robots;
  private final DataFolder liveData;
  private final Properties settings = new Properties();
  private final Map<Path, Copy> copies = new HashMap<>();
  private final Map<Robot, String> digests = new HashMap<>();

  /** The files that each class of the current battle got from the user's data folder. */
  private final Map<String, List<Path>> lent = new LinkedHashMap<>();

  ScratchHome(Path directory) throws IOException {
    this.directory = directory;
    robots = Files.createDirectory(directory.resolve("robots"));
    liveData = new DataFolder(robots.resolve(".data"));
  }

  Path directory() {
    return directory;
  }

  void setTurnLimit(long nanos) throws IOException {
    settings.setProperty(HomeSettings.CPU_CONSTANT_KEY, Long.toString(nanos));
    saveSettings();
  }

  void setDataQuota(long bytes) throws IOException {
    settings.setProperty(HomeSettings.DATA_QUOTA_KEY, Long.toString(bytes));
    saveSettings();
  }

  /** Removes what an engine has noted of its robots, bans included, before another starts. */
  void forgetRobots() throws IOException {
    Files.deleteIfExists(robots.resolve("robot.database"));
  }

  /** Returns the user's jar or folder of which {@code root} names the copy. */
  Path sourceOf(String root) {
    return copies.entrySet().stream()
        .filter(copy -> copy.getValue().root().equals(root))
        .findFirst()
        .orElseThrow()
        .getKey();
  }

  void add(Robot robot) throws IOException {
    if (digests.containsKey(robot)) {
      return;
    }
    Path source = robot.source();
    boolean unpackaged = Files.isDirectory(source);
    if (!copies.containsKey(source)) {
      // Numbered, since two directories may each hold a jar of the same name.
      String name = Protocol.ROOT_PREFIX + copies.size();
      copies.put(source, unpackaged ? copyFolder(source, name) : copyJar(source, name));
    }
    Copy copy = copyOf(robot);
    List<String> parts = new ArrayList<>(List.of(copy.digest()));
    if (unpackaged) {
      RobotFolder.copyOwn(source, robot.className(), directory.resolve(copy.root()))
          .ifPresent(parts::add);
    }
    for (Robot member : robot.members().values()) {
      add(member);
      if (!parts.contains(digest(member))) {
        parts.add(digest(member));
      }
    }
    digests.put(robot, String.join("+", parts));
  }

  Entrant entrant(Robot robot) {
    Map<String, Entrant> members = new HashMap<>();
    robot.members().forEach((name, member) -> members.put(name, entrant(member)));
    return new Entrant(robot.className(), robot.version(), copyOf(robot).root(), members);
  }

  /** Returns a digest of the very bytes that the engine will load for the robot. */
  String digest(Robot robot) {
    return Objects.requireNonNull(digests.get(robot), robot.name());
  }

  /**
   * Gives each robot the data that it starts a battle with, and nothing else: what {@code kept} has
   * for it, or else what came with it.
   */
  void resetData(List<Robot> contestants, @Nullable DataFolder kept) throws IOException {
    liveData.clear();
    lent.clear();
    for (Robot robot : contestants.stream().flatMap(Robot::fighters).toList()) {
      String className = robot.className();
      if (!lent.containsKey(className)) {
        lent.put(className, kept == null ? List.of() : kept.files(className));
        DataFolder start = kept != null && kept.has(className) ? kept : copyOf(robot).data();
        start.lend(className, liveData);
      }
    }
  }

  /** Saves the data that the last battle's robots ended with. */
  void keepData(DataFolder kept) throws IOException {
    for (Map.Entry<String, List<Path>> robot : lent.entrySet()) {
      kept.takeBack(robot.getKey(), liveData, robot.getValue());
    }
  }

  private Copy copyOf(Robot robot) {
    return Objects.requireNonNull(copies.get(robot.source()), robot.name());
  }

  private Copy copyJar(Path source, String name) throws IOException {
    Path copy = robots.resolve(name + ".jar");
    RobotFolder.copyFile(source, copy);
    DataFolder data = new DataFolder(directory.resolve(name));
    try {
      RobotJar.extractData(copy, data.root());
    } catch (ZipException | EOFException e) {
      throw new BadInputException(source + " is not a readable jar: " + e.getMessage(), e);
    }
    return new Copy(
        name + ".jar", data, new DigestUtils(DigestUtils.getSha256Digest()).digestAsHex(copy));
  }

  private Copy copyFolder(Path source, String name) throws IOException {
    Path copy = directory.resolve(name);
    settings.merge(
        HomeSettings.DEVELOPMENT_PATH_KEY, name, (earlier, added) -> earlier + "," + added);
    saveSettings();
    return new Copy(name, new DataFolder(copy), RobotFolder.copyShared(source, copy));
  }

  private void saveSettings() throws IOException {
    try (OutputStream out =
        FileUtils.openOutputStream(directory.resolve(HomeSettings.FILE).toFile())) {
      settings.store(out, null);
    }
  }
}
