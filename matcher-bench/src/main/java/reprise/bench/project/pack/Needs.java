package reprise.bench.project.pack;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import reprise.bench.BadInputException;
import reprise.bench.project.RobotName;

/**
 * The classes and resources that some robots need. Code that calls {@code Class.forName} may make
 * up any name. It also gets every class in the robots' own packages, and each class whose name
 * starts with a dotted word of its strings or resources.
 */
final class Needs {
  private static final Pattern DOTTED = Pattern.compile("[\\w$]++\\.[\\w$.]*+");
  private static final Pattern OF_THE_GAME = Pattern.compile("(dev/|net/sf/)?robocode/.*");
  private static final Pattern NO_RESOURCE =
      Pattern.compile("(?s)META-INF/.*|(.*/)?\\..*|.*\\.(class|java|team)");

  /** By their paths. */
  final Map<String, ClassFile> classes = new TreeMap<>();

  private final Project project;
  private final List<RobotName> robots;

  Needs(Project project, List<RobotName> robots) throws IOException {
    this.project = project;
    this.robots = robots;
    for (RobotName robot : robots) {
      if (!project.has(robot.path(".class"))) {
        throw new BadInputException(project.path + " has no source or class of " + robot);
      }
    }
    reach(robots.stream().map(robot -> robot.path(".class")));
    while (loadsByName() && reach(namedClasses())) {
      // A class that was reached by name may name others.
    }
  }

  /** Says which classes are referred to, but are neither here, nor in Java, nor in the game. */
  List<String> missing() {
    Map<String, String> users = new TreeMap<>();
    classes.forEach((path, file) -> file.classes().forEach(name -> users.putIfAbsent(name, path)));
    return users.keySet().stream()
        .filter(name -> !classes.containsKey(name + ".class"))
        .filter(name -> !OF_THE_GAME.matcher(name).matches() && !name.startsWith("kotlin/"))
        .filter(name -> ClassLoader.getPlatformClassLoader().getResource(name + ".class") == null)
        .map(name -> "%s needs %s.class, which is missing".formatted(users.get(name), name))
        .toList();
  }

  /** Returns the robots' data, and the other files that their code can read. */
  Set<String> resources() throws IOException {
    List<String> folders =
        classes.keySet().stream()
            .filter(project.own::containsKey)
            .map(Needs::folderOf)
            .filter(folder -> !folder.isEmpty())
            .distinct()
            .toList();
    Set<String> found = new TreeSet<>();
    for (String path : project.own.keySet()) {
      boolean near = project.hasResourceFolder() || folders.stream().anyMatch(path::startsWith);
      if (robots.stream().anyMatch(robot -> path.startsWith(robot.path(".data/")))
          || (near && isResource(path))) {
        found.add(path);
      }
    }
    for (Map.Entry<String, ClassFile> file : classes.entrySet()) {
      for (String string : file.getValue().strings()) {
        for (String path :
            List.of(string.replaceFirst("^/", ""), folderOf(file.getKey()) + string)) {
          if (project.has(path) && isResource(path)) {
            found.add(path);
          }
        }
      }
    }
    return found;
  }

  /** Returns the sources that the classes were compiled from, and refuses a class with none. */
  List<Path> sources() {
    return classes.entrySet().stream()
        .map(file -> sourceOf(file.getKey(), file.getValue()))
        .distinct()
        .map(project::file)
        .toList();
  }

  private String sourceOf(String path, ClassFile file) {
    return Stream.concat(
            Stream.of(path.replaceFirst("(\\$.*)?\\.class$", ".java")),
            file.texts().stream()
                .filter(text -> text.endsWith(".java"))
                .map(text -> folderOf(path) + text))
        .filter(project::has)
        .findFirst()
        .orElseThrow(() -> new BadInputException(project.path + " has no source of " + path));
  }

  /** Code is no resource, and nor is what belongs to another robot. */
  private boolean isResource(String path) throws IOException {
    return !NO_RESOURCE.matcher(path).matches()
        && !path.contains(".data/")
        && !Entry.describesRobot(project, path);
  }

  /** Our adapter for Tank Royale loads only the game's classes by name. */
  private boolean loadsByName() {
    return classes.entrySet().stream()
        .filter(file -> !file.getKey().startsWith("reprise/royale/"))
        .anyMatch(file -> file.getValue().members().contains("java.lang.Class.forName"));
  }

  private Stream<String> namedClasses() throws IOException {
    StringBuilder words = new StringBuilder();
    classes.values().forEach(file -> file.strings().forEach(s -> words.append(s).append(' ')));
    for (String resource : resources()) {
      words.append(project.text(resource)).append(' ');
    }
    List<String> starts =
        Stream.concat(
                DOTTED.matcher(words).results().map(MatchResult::group),
                robots.stream().map(robot -> robot.packageName() + "."))
            .map(word -> word.replace('.', '/'))
            .distinct()
            .toList();
    return project
        .names()
        .filter(path -> path.endsWith(".class"))
        .filter(
            path -> starts.stream().anyMatch((path.contains("/") ? path : "/" + path)::startsWith));
  }

  /** Adds classes with all that they refer to, and tells whether any was new. */
  private boolean reach(Stream<String> paths) throws IOException {
    int before = classes.size();
    for (Deque<String> open = new ArrayDeque<>(paths.toList()); !open.isEmpty(); ) {
      String path = open.pop();
      if (!classes.containsKey(path) && project.has(path) && !OF_THE_GAME.matcher(path).matches()) {
        ClassFile file = ClassFile.read(path, project.bytes(path));
        classes.put(path, file);
        Stream.concat(file.classes().stream(), file.mentioned().stream())
            .forEach(name -> open.add(name + ".class"));
      }
    }
    return classes.size() > before;
  }

  private static String folderOf(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }
}
