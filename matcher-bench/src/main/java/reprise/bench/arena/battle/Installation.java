package reprise.bench.arena.battle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;

/**
 * A copy of Robocode: the bundled engine, or one that the user installed. It is only ever read.
 *
 * @param jars the engine's class path
 * @param robotDirectories where its own robots are, then those that come with Reprise
 * @param turnLimitNanos the CPU constant to fight under, or null to have it calibrated
 */
public record Installation(
    List<Path> jars,
    List<Path> robotDirectories,
    @Nullable Long turnLimitNanos,
    HomeSettings settings) {

  /** Returns the engine that comes with Reprise. */
  public static Installation bundled() throws IOException {
    return new Installation(
        runnableEngine(distribution().resolve("engine"), false),
        List.of(bundledRobots()),
        null,
        HomeSettings.none());
  }

  /**
   * Returns the Robocode installed in a directory.
   *
   * @param sandboxWaived whether the user takes it even if it has no sandbox on this JDK
   */
  public static Installation at(Path home, boolean sandboxWaived) throws IOException {
    if (!Files.isRegularFile(home.resolve("libs/robocode.jar"))) {
      throw new BadInputException(home + " is not a Robocode directory: no libs/robocode.jar");
    }
    List<Path> jars = runnableEngine(home.resolve("libs"), sandboxWaived);
    HomeSettings settings = HomeSettings.of(home);
    List<Path> places = new ArrayList<>(List.of(home.resolve("robots")));
    places.addAll(settings.developmentFolders());
    places.add(bundledRobots());
    return new Installation(
        jars,
        places.stream().filter(Files::isDirectory).toList(),
        settings.turnLimitNanos(),
        settings);
  }

  /** Returns this engine with another CPU constant. */
  public Installation withTurnLimit(long nanos) {
    return new Installation(jars, robotDirectories, nanos, settings);
  }

  /** Returns this engine with a battle's own rules. */
  public Installation withRules(HouseRules rules) {
    return new Installation(jars, robotDirectories, turnLimitNanos, settings.with(rules));
  }

  /** Returns the robot that does nothing but take its turns. */
  public static Robot idleRobot() throws IOException {
    return new Robot("reprise.control.Idle", null, bundledRobots().resolve("reprise-controls.jar"));
  }

  private static Path bundledRobots() throws IOException {
    return distribution().resolve("robots");
  }

  /** Returns the folder that the zip unpacks to. */
  public static Path distribution() throws IOException {
    String home = System.getProperty("reprise.home");
    if (home == null) {
      throw new IOException("this needs the whole distribution: start it with bin/reprise");
    }
    return Path.of(home);
  }

  /** Returns the jars in a directory, unless they are an engine that this JDK must not run. */
  private static List<Path> runnableEngine(Path directory, boolean sandboxWaived)
      throws IOException {
    List<Path> jars;
    try (Stream<Path> files = Files.list(directory.toAbsolutePath())) {
      jars = files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
    Sandbox.require(jars, Runtime.version().feature(), sandboxWaived);
    return jars;
  }
}
