package reprise.bench.project.pack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import reprise.bench.BadInputException;
import reprise.bench.arena.robots.Descriptor;
import reprise.bench.arena.robots.PropertiesFile;
import reprise.bench.arena.robots.RobotFile;
import reprise.bench.project.RobotName;

/** Works out which robot or team the author means. */
record Choice(Path project, RobotName name) {
  private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s+([^\\s;]+)\\s*;");
  private static final Pattern ROBOT_SOURCE =
      Pattern.compile("public\\s+(final\\s+)?class\\s+\\S+\\s+extends\\s+[\\w.]*(Robot|Bot)\\b");

  /** A team's file does not state its package, so the project is where its first member lies. */
  static Choice ofTeam(Path file) throws IOException {
    RobotName member = Entry.members(PropertiesFile.read(file), file.toString()).get(0);
    Path whole = file.toAbsolutePath().normalize();
    for (Path root = whole.getParent(); root != null; root = root.getParent()) {
      if (List.of(member.path(".java"), member.path(".class"), "../java/" + member.path(".java"))
          .stream()
          .map(root::resolve)
          .anyMatch(Files::exists)) {
        String path = FilenameUtils.separatorsToUnix(root.relativize(whole).toString());
        return new Choice(projectOf(root), new RobotName(className(path)));
      }
    }
    throw new BadInputException(file + " does not lie with its member " + member);
  }

  /** Returns the robot that a jar is named after, or else the only team, or else the only robot. */
  static RobotName only(Project project) throws IOException {
    if (Files.isRegularFile(project.path)) {
      for (Descriptor robot : RobotFile.allIn(project.path)) {
        if (project.path.toFile().getName().startsWith(robot.className() + "_")) {
          return new RobotName(robot.className());
        }
      }
    }
    boolean sources = project.own.keySet().stream().anyMatch(path -> path.endsWith(".java"));
    List<String> teams = new ArrayList<>();
    List<String> described = new ArrayList<>();
    List<String> plain = new ArrayList<>();
    for (String path : project.own.keySet()) {
      if (!RobotName.isValid(className(path))) {
        continue;
      }
      RobotName name = new RobotName(className(path));
      if (path.endsWith(".team")) {
        teams.add(name.full());
      } else if (sources
          ? path.endsWith(".java") && packageOf(project.text(path)).equals(name.packageName())
          : path.endsWith(".class")) {
        if (Entry.describesRobot(project, name.path(".properties"))
            || BotFiles.isDescribed(project, name)) {
          described.add(name.full());
        } else if (sources && ROBOT_SOURCE.matcher(project.text(path)).find()) {
          plain.add(name.full());
        }
      }
    }
    List<String> found = !teams.isEmpty() ? teams : !described.isEmpty() ? described : plain;
    if (found.size() != 1) {
      throw new BadInputException(
          found.isEmpty()
              ? "found no robot in %s: give its project or the folder where its package starts, or give --robot"
                  .formatted(project.path)
              : "%s has several robots: give --robot one of %s"
                  .formatted(project.path, String.join(", ", found)));
    }
    return new RobotName(found.get(0));
  }

  /** Steps out of a folder of sources, to where the project keeps its lib and its licence. */
  private static Path projectOf(Path root) {
    if (root.resolveSibling("").endsWith("src/main")) {
      return root.resolve("../../..").normalize();
    }
    return root.endsWith("src") ? root.resolveSibling("") : root;
  }

  private static String packageOf(String source) {
    return PACKAGE.matcher(source).results().map(found -> found.group(1)).findFirst().orElse("");
  }

  private static String className(String path) {
    return path.replaceFirst("\\.[^./]*$", "").replace('/', '.');
  }
}
