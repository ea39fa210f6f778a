package reprise.bench.project.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import reprise.bench.BadInputException;
import reprise.bench.project.RobotName;
import reprise.bench.project.Shipped;

/** What RoboRumble asks of a jar, and how it weighs one. */
final class RumbleRules {
  static final int JAVA = 8;
  private static final int MAX_TEAM = 5;
  private static final int FAULTS_SHOWN = 8;

  private RumbleRules() {}

  /** Refuses an entry whose jar the rumble would not take, and names each reason. */
  static void require(Entry entry, Needs needs) throws IOException {
    entry.name().requirePackage();
    List<String> faults = new ArrayList<>();
    if (entry.version().isEmpty()) {
      faults.add("it has no version: give --robot-version, or state robot.version or team.version");
    }
    if (entry.robots().size() > MAX_TEAM) {
      faults.add("a team has at most 5 robots, and this has " + entry.robots().size());
    }
    needs.classes.entrySet().stream()
        .filter(file -> file.getValue().java() > JAVA)
        .findFirst()
        .ifPresent(
            file ->
                faults.add(
                    "%s is bytecode of Java %d, too new for its Java 8 clients: compile with --release 8"
                        .formatted(file.getKey(), file.getValue().java())));
    faults.addAll(barred(needs));
    faults.addAll(needs.missing());
    refuse(entry.title(), faults);
  }

  /** Reads a finished jar as the rumble's client does, which forgives no stray character. */
  static Entry entryOf(Project jar, RobotName name) throws IOException {
    boolean team = jar.has(name.path(".team"));
    String file = name.path(team ? ".team" : ".properties");
    if (!jar.has(file)) {
      throw new BadInputException(jar.path + " has no " + file);
    }
    Properties stated = new Properties();
    stated.load(new ByteArrayInputStream(jar.bytes(file)));
    String version = stated.getProperty(team ? "team.version" : "robot.version", "");
    Entry entry =
        new Entry(name, version, team ? Entry.members(stated, file) : List.of(name), Map.of());
    List<String> faults = new ArrayList<>();
    String className = stated.getProperty("robot.classname", "");
    if (!team && !className.equals(name.full())) {
      faults.add("%s says robot.classname='%s', not %s".formatted(file, className, name));
    }
    String fileName = name + "_" + version.replace(' ', '_') + ".jar";
    if (version.isEmpty()) {
      faults.add(file + " states no version");
    } else if (!jar.path.toFile().getName().equals(fileName)) {
      faults.add(
          "%s has the version '%s', so the jar must be %s".formatted(file, version, fileName));
    }
    refuse(jar.path.toString(), faults);
    return entry;
  }

  private static void refuse(String what, List<String> faults) {
    if (!faults.isEmpty()) {
      int shown = Math.min(faults.size(), FAULTS_SHOWN);
      String rest = shown < faults.size() ? "; and " + (faults.size() - shown) + " more" : "";
      String reasons = String.join("; ", faults.subList(0, shown)) + rest;
      throw new BadInputException("RoboRumble would refuse " + what + ": " + reasons);
    }
  }

  /** Asks Robocode's own tool, which comes with the engine and is kept off our class path. */
  static int codeSize(Path jar) throws IOException {
    URL[] tool = {
      Shipped.file("engine", "codesize-*.jar").toUri().toURL(),
      Shipped.file("engine", "bcel-*.jar").toUri().toURL()
    };
    try (URLClassLoader loader = new URLClassLoader(tool, ClassLoader.getPlatformClassLoader())) {
      Object item =
          loader
              .loadClass("codesize.Codesize")
              .getMethod("processZipFile", File.class)
              .invoke(null, jar.toFile());
      if (item == null) {
        throw new BadInputException("Robocode cannot measure the code size of " + jar);
      }
      return (Integer) item.getClass().getMethod("getCodeSize").invoke(item);
    } catch (ReflectiveOperationException e) {
      throw new IOException("Robocode's code size tool failed: " + e.getCause(), e);
    }
  }

  static String weightClass(int bytes) {
    return bytes < 250
        ? "NanoBot"
        : bytes < 750 ? "MicroBot" : bytes < 1500 ? "MiniBot" : "MegaBot";
  }

  private static List<String> barred(Needs needs) throws IOException {
    Pattern barred =
        Pattern.compile(
            IOUtils.resourceToString("/reprise/bench/project/pack/barred.txt", UTF_8),
            Pattern.COMMENTS);
    List<String> faults = new ArrayList<>();
    needs.classes.forEach(
        (path, file) -> {
          List<String> used = new ArrayList<>(file.members());
          file.classes().forEach(name -> used.add(name.replace('/', '.')));
          used.stream()
              .filter(name -> barred.matcher(name).matches())
              .filter(name -> used.stream().noneMatch(member -> member.startsWith(name + ".")))
              .map(name -> name.replaceFirst("(.*)\\.<init>", "new $1"))
              .forEach(name -> faults.add(path + " uses " + name + ", which the sandbox bars"));
        });
    return faults;
  }
}
