package reprise.bench.arena.battle;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import reprise.bench.BadInputException;

/**
 * Whether an engine keeps robots away from the user's files on a given JDK. Up to JDK 23 every
 * Robocode does, through Java's security manager. JDK 24 has none. Robocode before 1.10 does not
 * start there, and 1.10 to 1.11.1 start with nothing in its place: no code calls the checks of
 * their {@code RobocodeSecurityAdapter}. Later ones check a robot's classes as they load them.
 */
final class Sandbox {
  private static final int FIRST_JDK_WITHOUT_SECURITY_MANAGER = 24;
  private static final int[] FIRST_TO_START_WITHOUT_IT = {1, 10};
  private static final int[] FIRST_WITH_ITS_OWN_CHECKS = {1, 11, 2};

  private static final Pattern CORE_JAR =
      Pattern.compile("robocode\\.core-(\\d{1,9}(?:\\.\\d{1,9})*)");

  private static final String SAFE_WAYS =
      "set JAVA_HOME to a JDK from 17 to 23, or give --robocode-home a Robocode 1.11.2 or later";

  private Sandbox() {}

  static boolean hasSecurityManager(int jdk) {
    return jdk < FIRST_JDK_WITHOUT_SECURITY_MANAGER;
  }

  /**
   * Refuses an engine that cannot start on this JDK and, unless {@code waived}, one that is not
   * known to have a sandbox there.
   */
  static void require(List<Path> engineJars, int jdk, boolean waived) throws IOException {
    if (hasSecurityManager(jdk)) {
      return;
    }
    List<String> versions =
        engineJars.stream()
            .map(jar -> CORE_JAR.matcher(jar.toFile().getName()))
            .filter(Matcher::lookingAt)
            .map(core -> core.group(1))
            .toList();
    if (versions.stream().anyMatch(version -> isBefore(version, FIRST_TO_START_WITHOUT_IT))) {
      throw new IOException(
          ("this engine cannot run on JDK %d. Robocode before 1.10 needs the security manager,"
                  + " which JDK 24 removed: %s")
              .formatted(jdk, SAFE_WAYS));
    }
    boolean checksRobots =
        !versions.isEmpty()
            && versions.stream().noneMatch(version -> isBefore(version, FIRST_WITH_ITS_OWN_CHECKS));
    if (!checksRobots && !waived) {
      throw new BadInputException(
          ("%s on JDK %d, so a robot could read, change or delete any of your files: %s,"
                  + " or pass --no-sandbox if you trust every robot")
              .formatted(
                  versions.isEmpty()
                      ? "this Robocode does not state its version, and may have no sandbox"
                      : "Robocode " + versions.get(0) + " has no sandbox",
                  jdk,
                  SAFE_WAYS));
    }
  }

  private static boolean isBefore(String version, int[] other) {
    int[] parts = Stream.of(version.split("\\.", -1)).mapToInt(Integer::parseInt).toArray();
    return Arrays.compare(parts, other) < 0;
  }
}
