package reprise.bench.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;
import reprise.bench.arena.battle.Installation;

/** The parts of the distribution that go into an author's project. */
public final class Shipped {
  private Shipped() {}

  /** Returns our jars of classes and of sources, by the names that they have in a project. */
  public static Map<String, Path> library() throws IOException {
    Map<String, Path> jars = new TreeMap<>();
    for (String module : new String[] {"matcher", "tactics"}) {
      jars.put(module + ".jar", file("lib", module + "-[0-9]*.jar"));
      jars.put(module + "-sources.jar", file("api", module + "-*-sources.jar"));
    }
    return jars;
  }

  public static Path gameApi(boolean tankRoyale) throws IOException {
    return tankRoyale
        ? file("api", "robocode-tankroyale-bot-api-*.jar")
        : file("engine", "robocode.api-*.jar");
  }

  /** Returns a template with the robot's name filled in. */
  public static String template(String file, RobotName robot) throws IOException {
    String declaration =
        robot.packageName().isEmpty() ? "" : "package " + robot.packageName() + ";\n\n";
    return IOUtils.resourceToString("/reprise/bench/project/templates/" + file, UTF_8)
        .replace("@PACKAGE@", declaration)
        .replace("@CLASS@", robot.full())
        .replace("@NAME@", robot.simple());
  }

  /** Returns the file in a folder of the distribution whose name fits a glob. */
  public static Path file(String folder, String glob) throws IOException {
    Path directory = Installation.distribution().resolve(folder);
    try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, glob)) {
      for (Path file : files) {
        return file;
      }
    }
    throw new NoSuchFileException(directory + "/" + glob);
  }
}
