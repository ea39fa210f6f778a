package reprise.bench.project.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;
import reprise.bench.arena.robots.PropertiesFile;
import reprise.bench.project.RobotName;

/**
 * A robot or team as it is handed in.
 *
 * @param version empty if it has none
 * @param robots a team's members, once for each place, or else the robot itself
 * @param files those that describe it to the game, by their paths
 */
record Entry(RobotName name, String version, List<RobotName> robots, Map<String, byte[]> files) {
  /** Robocode wants to be told which of its versions a robot is for. */
  private static final String OLDEST_ROBOCODE = "1.9.3.0";

  /** Reads what the author stated, and completes it. A {@code version} replaces the stated one. */
  static Entry classic(Project project, RobotName name, @Nullable String version)
      throws IOException {
    name.requireClassic();
    String teamFile = name.path(".team");
    Map<String, byte[]> files = new TreeMap<>();
    if (!project.own.containsKey(teamFile)) {
      return new Entry(name, describe(project, name, version, "", files), List.of(name), files);
    }
    Properties team = PropertiesFile.read(project.file(teamFile));
    String teamVersion = version(team, "team.version", version, "");
    List<RobotName> members = members(team, teamFile);
    List<String> listed = new ArrayList<>();
    for (RobotName member : members) {
      listed.add((member + " " + describe(project, member, null, teamVersion, files)).strip());
    }
    team.setProperty("team.members", String.join(",", listed));
    files.put(teamFile, stored(team));
    return new Entry(name, teamVersion, members, files);
  }

  /** Returns the name that Robocode and RoboRumble show. */
  String title() {
    return (name + " " + version).strip();
  }

  String fileName() {
    return title().replace(' ', '_');
  }

  static boolean describesRobot(Project project, String path) throws IOException {
    return path.endsWith(".properties")
        && project.text(path).matches("(?s).*robot\\.(classname|version).*");
  }

  /** Robocode writes a member as its class, then perhaps a version, a star or an id. */
  static List<RobotName> members(Properties team, String file) {
    List<RobotName> members =
        Stream.of(team.getProperty("team.members", "").split(",", -1))
            .filter(member -> !member.isBlank())
            .map(member -> new RobotName(member.strip().split("[\\s*\\[]", -1)[0]))
            .toList();
    if (members.isEmpty()) {
      throw new BadInputException(file + " lists no team.members");
    }
    return members;
  }

  /** Refuses a version that would break a file's name or RoboRumble's list. */
  static String checked(String version) {
    if (!version.matches("[\\w.+()-]*")) {
      throw new BadInputException(
          "the version '%s' may have only A to Z, digits and ._+-(): change it, or give --robot-version"
              .formatted(version));
    }
    return version;
  }

  /** Adds a robot's properties to {@code files}, and returns its version. */
  private static String describe(
      Project project,
      RobotName robot,
      @Nullable String version,
      String otherwise,
      Map<String, byte[]> files)
      throws IOException {
    String file = robot.path(".properties");
    Properties stated =
        project.has(file) ? PropertiesFile.read(project.file(file)) : new Properties();
    Object other = stated.put("robot.classname", robot.full());
    if (other != null && !other.equals(robot.full())) {
      throw new BadInputException(
          "%s says robot.classname=%s, but the class is %s".formatted(file, other, robot));
    }
    String chosen = version(stated, "robot.version", version, otherwise);
    // These describe an earlier jar, if Robocode's packager made one.
    stated.keySet().removeIf(key -> key.toString().matches("robot\\.(codesize|.*source.*)"));
    files.put(file, stored(stated));
    return chosen;
  }

  private static String version(
      Properties stated, String key, @Nullable String given, String otherwise) {
    String version = checked(given != null ? given : stated.getProperty(key, otherwise));
    if (!version.isEmpty()) {
      stated.setProperty(key, version);
    }
    return version;
  }

  /** Leaves out the date, so that the same robot gives the same bytes. */
  private static byte[] stored(Properties properties) throws IOException {
    properties.putIfAbsent("robocode.version", OLDEST_ROBOCODE);
    var out = new ByteArrayOutputStream();
    properties.store(out, null);
    Stream<String> lines = out.toString(ISO_8859_1).lines().filter(line -> !line.startsWith("#"));
    return lines.sorted().collect(joining("\n", "", "\n")).getBytes(ISO_8859_1);
  }
}
