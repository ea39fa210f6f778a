package reprise.bench.project;

import java.util.Locale;
import javax.lang.model.SourceVersion;
import reprise.bench.BadInputException;

/** The full name of a robot's class or of a team, such as {@code my.Hunter}. */
public record RobotName(String full) {
  /** The limit of the engine's {@code RobotItem}, on the class and on the first package. */
  private static final int MAX_LENGTH = 32;

  public RobotName {
    if (!isValid(full)) {
      throw new BadInputException(
          "'" + full + "' cannot name a robot: give a Java package and class, such as my.Hunter");
    }
  }

  public static boolean isValid(String name) {
    return SourceVersion.isName(name) && !name.contains("$");
  }

  /** Refuses a name that classic Robocode ignores. */
  public void requireClassic() {
    String first = full.split("\\.", -1)[0];
    if (first.toLowerCase(Locale.ROOT).startsWith("robocode") || first.matches("javax?|kotlin")) {
      throw new BadInputException(
          "Robocode loads no robot whose name starts with " + first + ": rename " + full);
    }
    if (first.length() > MAX_LENGTH || simple().length() > MAX_LENGTH) {
      throw new BadInputException(
          "%s is too long: Robocode allows %d characters each for the class and the first package"
              .formatted(full, MAX_LENGTH));
    }
  }

  /** Refuses a name that RoboRumble cannot list. */
  public void requirePackage() {
    if (packageName().isEmpty()) {
      throw new BadInputException("a robot needs a package, as in my." + full);
    }
  }

  public String simple() {
    return full.substring(full.lastIndexOf('.') + 1);
  }

  public String packageName() {
    return full.substring(0, Math.max(0, full.lastIndexOf('.')));
  }

  /** Returns the path of one of its files, with forward slashes. */
  public String path(String suffix) {
    return full.replace('.', '/') + suffix;
  }

  @Override
  public String toString() {
    return full;
  }
}
