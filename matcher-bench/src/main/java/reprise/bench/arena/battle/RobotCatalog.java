package reprise.bench.arena.battle;

import static reprise.bench.arena.robots.Descriptor.preferring;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import reprise.bench.BadInputException;
import reprise.bench.arena.robots.Descriptor;
import reprise.bench.arena.robots.RobotFile;
import reprise.bench.arena.robots.RobotFolder;
import reprise.bench.arena.robots.RobotJar;
import reprise.bench.arena.robots.RoyaleBots;

/**
 * The robots in a list of directories and jars, found by name: those in the jars at the top of each
 * directory, and unpackaged ones in their package's folder. The first place that has a name wins.
 * Within one place, two builds that a name fits equally are refused.
 */
public final class RobotCatalog {
  /** One directory or jar of the list, with the root of its unpackaged classes. */
  private record Place(Path classes, List<Descriptor> packaged) {}

  /** A name as Robocode shows it: a star marks an unpackaged robot, and a number a second copy. */
  private record Wanted(String name, boolean starred) {
    static Wanted of(String typed) {
      String name = typed.replace("*", "").strip().replaceAll("\\s+", " ");
      return new Wanted(name.replaceFirst(" \\(\\d+\\)$", ""), typed.contains("*"));
    }

    String className() {
      return name.split(" ", 2)[0];
    }

    boolean fits(Descriptor robot) {
      return robot.name().equals(name) || robot.className().equals(name);
    }
  }

  private final Consumer<String> notes;
  private final List<Place> places = new ArrayList<>();
  private final List<Path> readableJars = new ArrayList<>();
  private final List<String> unreadableJars = new ArrayList<>();

  /** Reads the descriptors of every jar. {@code notes} hears of a team that will fight short. */
  public RobotCatalog(List<Path> directoriesAndJars, Consumer<String> notes) throws IOException {
    this.notes = notes;
    for (Path path : directoriesAndJars) {
      if (Files.isDirectory(path)) {
        places.add(new Place(RobotFolder.classesOf(path), readJarsIn(path)));
      } else if (RobotJar.isNamedLikeOne(path.toString())) {
        places.add(new Place(path, RobotFile.allIn(path)));
        readableJars.add(path);
      } else {
        throw new BadInputException(path + " is not a directory of robots");
      }
    }
  }

  /**
   * Finds a robot for each name: a class, a class and a version, or the path of a jar or a class.
   *
   * @throws BadInputException naming every robot that is missing
   */
  public Map<String, Robot> findAll(Collection<String> names) throws IOException {
    Map<String, Robot> found = new LinkedHashMap<>();
    List<String> missing = new ArrayList<>();
    for (String name : names.stream().distinct().toList()) {
      Optional<Descriptor> match =
          RobotFile.isPath(name)
              ? Optional.of(RobotFile.read(located(Path.of(name))))
              : named(name);
      if (match.isPresent()) {
        found.put(name, withMembers(match.get(), missing));
        continue;
      }
      refuseTankRoyale(name);
      if (new File(name).isDirectory()) {
        throw new BadInputException(
            name + " is a folder: give the path of the robot's jar or .class file");
      } else {
        missing.add(name + nearMisses(name));
      }
    }
    if (!missing.isEmpty()) {
      throw new BadInputException(
          "missing robots: "
              + list(missing)
              + "; give the directory that holds them with --robots"
              + (unreadableJars.isEmpty() ? "" : "; unreadable jars: " + list(unreadableJars)));
    }
    return found;
  }

  private void refuseTankRoyale(String name) throws IOException {
    if (new File(name).exists()) {
      RoyaleBots.refuse(Path.of(name));
    } else {
      Stream<Path> folders =
          Stream.concat(places.stream().map(Place::classes), Stream.of(Path.of(".")));
      RoyaleBots.refuse(Wanted.of(name).className(), folders.filter(Files::isDirectory).toList());
    }
  }

  /** A jar's bare name, as a folder's listing gives it, is also looked for in the directories. */
  private Path located(Path file) {
    return Files.exists(file)
        ? file
        : readableJars.stream()
            .filter(jar -> file.equals(jar.getFileName()))
            .findFirst()
            .orElse(file);
  }

  private List<Descriptor> readJarsIn(Path directory) throws IOException {
    List<Descriptor> robots = new ArrayList<>();
    try (Stream<Path> files = Files.list(directory)) {
      for (Path jar : files.filter(f -> RobotJar.isNamedLikeOne(f.toString())).sorted().toList()) {
        try {
          robots.addAll(RobotJar.descriptors(jar));
          readableJars.add(jar);
        } catch (IOException e) {
          // Collections of robots hold broken jars, which matter only if a robot is missing.
          unreadableJars.add(jar.toString());
        }
      }
    }
    return robots;
  }

  private Optional<Descriptor> named(String typed) throws IOException {
    Wanted wanted = Wanted.of(typed);
    for (Place place : places) {
      List<Descriptor> matches =
          Stream.concat(
                  place.packaged().stream().filter(robot -> !wanted.starred()),
                  RobotFolder.find(place.classes(), wanted.className()).stream())
              .filter(robot -> wanted.fits(robot) && !robot.nested())
              .toList();
      if (!matches.isEmpty()) {
        return Optional.of(theOne(typed, matches));
      }
    }
    return wanted.starred() ? Optional.empty() : lessPlainlyNamed(typed);
  }

  private Optional<Descriptor> lessPlainlyNamed(String typed) throws IOException {
    Wanted wanted = Wanted.of(typed);
    // RoboRunner goes by the jar's name, and some jars state another version inside.
    Optional<Descriptor> byFile =
        packaged()
            .filter(robot -> robot.className().equals(wanted.className()))
            .filter(robot -> robot.jarIsNamedAfter(wanted.name()))
            .findFirst();
    if (byFile.isPresent()) {
      return byFile;
    }
    List<Descriptor> nested = packaged().filter(wanted::fits).toList();
    List<Descriptor> matches = new ArrayList<>(nested);
    // A TeamRobot needs no descriptor. Of any other class, the engine will say what it lacks.
    for (Path jar : readableJars) {
      if (nested.isEmpty() && RobotJar.hasClass(jar, wanted.name())) {
        matches.add(Descriptor.bare(wanted.name(), jar));
      }
    }
    return matches.isEmpty() ? Optional.empty() : Optional.of(theOne(typed, matches));
  }

  private static Descriptor theOne(String typed, List<Descriptor> matches) throws IOException {
    Wanted wanted = Wanted.of(typed);
    if (!wanted.name().equals(wanted.className())) {
      // As in Robocode, a version with no star means the packaged build.
      matches = preferring(matches, robot -> Files.isRegularFile(robot.source()));
    }
    List<String> choices = matches.stream().map(RobotCatalog::shownName).distinct().toList();
    if (choices.size() > 1) {
      throw new BadInputException(typed + " is ambiguous: name one of " + list(choices));
    }
    matches = preferring(matches, robot -> robot.jarIsNamedAfter(robot.name()));
    Descriptor first = matches.get(0);
    for (Descriptor other : matches) {
      if (Files.mismatch(first.source(), other.source()) >= 0) {
        throw new BadInputException(
            "%s is ambiguous: %s and %s both hold %s; give one of them first with --robots"
                .formatted(typed, first.source(), other.source(), first.name()));
      }
    }
    return first;
  }

  private Robot withMembers(Descriptor found, List<String> missing) throws IOException {
    Map<String, Robot> members = new LinkedHashMap<>();
    List<String> listed = Objects.requireNonNullElse(found.members(), List.of());
    if (found.isTeam() && listed.isEmpty()) {
      throw new BadInputException("the team " + found.name() + " lists no team.members");
    }
    List<String> absent = new ArrayList<>();
    for (String name : listed.stream().distinct().toList()) {
      Optional<Descriptor> own = memberIn(found.source(), Wanted.of(name));
      Optional<Descriptor> member = own.isPresent() ? own : named(name);
      if (member.isPresent()) {
        Descriptor robot = member.get();
        members.put(name, new Robot(robot.className(), robot.version(), robot.source()));
      } else {
        absent.add(name.strip() + nearMisses(name));
      }
    }
    if (members.isEmpty()) {
      absent.forEach(name -> missing.add(name + " of the team " + found.name()));
    } else if (!absent.isEmpty()) {
      notes.accept(
          "%s fights without its missing members, as in Robocode: %s"
              .formatted(found.name(), list(absent)));
    }
    return new Robot(found.className(), found.version(), found.source(), members);
  }

  /** Like Robocode, a team takes the class that lies with it, whatever its version. */
  private static Optional<Descriptor> memberIn(Path source, Wanted member) throws IOException {
    if (Files.isDirectory(source)) {
      return RobotFolder.find(source, member.className());
    }
    return RobotJar.hasClass(source, member.className())
        ? Optional.of(Descriptor.bare(member.className(), source))
        : RobotFile.allIn(source).stream().filter(member::fits).findFirst();
  }

  /** Names the robots that differ only in version, star, letter case, package or a jar's _. */
  private String nearMisses(String typed) throws IOException {
    String className = Wanted.of(typed).className();
    Stream<Descriptor> unpackaged =
        places.stream().flatMap(place -> RobotFolder.find(place.classes(), className).stream());
    List<String> near =
        Stream.concat(packaged(), unpackaged)
            .filter(
                robot ->
                    lower("." + robot.className()).endsWith(lower("." + className))
                        || robot.jarIsNamedAfter(typed))
            .map(RobotCatalog::shownName)
            .distinct()
            .toList();
    return near.isEmpty() ? strayFile(className) : " (there is " + list(near) + ")";
  }

  /** Points to a class that does not lie where its name says, or to a source not yet compiled. */
  private String strayFile(String className) throws IOException {
    String simpleName = className.substring(className.lastIndexOf('.') + 1);
    List<Path> code = new ArrayList<>();
    for (Place place : places) {
      code.addAll(RobotFolder.codeIn(place.classes()));
    }
    return fileCalled(code, simpleName + ".class")
        .map(file -> " (there is " + file + ", which may be named by that path)")
        .or(
            () ->
                fileCalled(code, simpleName + ".java")
                    .map(file -> " (" + file + " is not compiled)"))
        .orElse("");
  }

  private static Optional<Path> fileCalled(List<Path> files, String name) {
    return files.stream()
        .filter(file -> file.toFile().getName().equalsIgnoreCase(name))
        .findFirst();
  }

  private Stream<Descriptor> packaged() {
    return places.stream().flatMap(place -> place.packaged().stream());
  }

  private static String shownName(Descriptor robot) {
    return robot.name() + (Files.isDirectory(robot.source()) ? "*" : "");
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  private static String list(List<String> names) {
    return String.join(", ", names);
  }
}
