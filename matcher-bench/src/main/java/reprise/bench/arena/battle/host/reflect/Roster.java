package reprise.bench.arena.battle.host.reflect;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;
import reprise.bench.arena.battle.Protocol.Entrant;
import reprise.bench.arena.robots.RoyaleBots;
import robocode.control.RobotSpecification;
import robocode.robotinterfaces.IBasicRobot;

/** Finds each entrant among the robots that the engine knows, or else says what is wrong. */
public final class Roster {
  private static final Pattern TOO_NEW =
      Pattern.compile("(\\S+) has been compiled by a more recent .*?class file version (\\d+)");

  // RobotItem.verifyRobotName
  private static final Pattern REFUSED_NAME =
      Pattern.compile("(?i)\\$|^robocode\\.|^[^.]{33}|[^.]{33}$");

  /** A class file's major version, less this, is its Java's. */
  private static final int CLASS_VERSION_OFFSET = 44;

  private final RobotSpecification[] known;

  public Roster(RobotSpecification[] known) {
    this.known = known;
  }

  /** Returns the very build that the entrant means. */
  public RobotSpecification find(Entrant entrant) throws IOException {
    for (Map.Entry<String, Entrant> member : entrant.members().entrySet()) {
      pin(member.getKey(), find(member.getValue()));
    }
    // One jar may hold two versions, in jars of their own.
    Comparator<RobotSpecification> byVersion =
        Comparator.comparing(
            robot -> String.valueOf(robot.getVersion()).strip().equals(entrant.version()));
    Optional<RobotSpecification> found =
        Arrays.stream(known)
            .filter(robot -> entrant.className().equals(robot.getClassName()))
            .filter(robot -> robot.getJarFile().getName().replace("!", "").equals(entrant.root()))
            .max(byVersion);
    if (found.isEmpty()) {
      throw new BadInputException(
          "Robocode cannot load " + entrant.className() + ": " + fault(entrant));
    }
    return found.get();
  }

  /** Puts the JVM's complaint about a class of a later Java in plain words, and keeps any other. */
  public static String plainly(String error) {
    Matcher tooNew = TOO_NEW.matcher(error);
    if (!tooNew.find()) {
      return error;
    }
    int needed = Integer.parseInt(tooNew.group(2)) - CLASS_VERSION_OFFSET;
    int running = Runtime.version().feature();
    return ("%s was compiled for Java %d, and the engine runs on Java %d;"
            + " compile it with --release %3$d, or set JAVA_HOME to a newer JDK")
        .formatted(tooNew.group(1).replace('/', '.'), needed, running);
  }

  /** The engine looks a team's member up by name, and would take a namesake from any jar. */
  @SuppressWarnings("unchecked")
  private static void pin(String name, RobotSpecification member) {
    Internals manager = new Internals(Internals.battleManager().get("repositoryManager"));
    Object items = new Internals(manager.get("repository")).get("repositoryItems");
    ((Map<String, Object>) items).put(name, new Internals(member).get("fileSpecification"));
  }

  /** The engine passes such a robot over, mostly without a word. */
  private static String fault(Entrant entrant) throws IOException {
    boolean packaged = entrant.root().endsWith(".jar");
    URL root = Path.of(packaged ? "robots" : "", entrant.root()).toUri().toURL();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {root})) {
      Class<?> type = loader.loadClass(entrant.className());
      String descriptor = entrant.className().replace('.', '/') + ".properties";
      return Objects.requireNonNullElse(
          fault(type),
          packaged && loader.findResource(descriptor) == null
              ? "its jar lacks " + descriptor
              : REFUSED_NAME.matcher(entrant.className()).find()
                  ? "its name has a $, a part of over 32 characters, or the package robocode"
                  : "Robocode's scanner cannot read its class file or its jar");
    } catch (NoClassDefFoundError e) {
      String name = String.valueOf(e.getMessage()).replace('/', '.');
      if (name.startsWith("dev.robocode.tankroyale.")) {
        return "it " + RoyaleBots.CLASSIC_ONLY;
      }
      return name.contains("wrong name")
          ? "its folder is not that of its package: " + name
          : "it needs the class " + name + ", which is not with it";
    } catch (LinkageError e) {
      return plainly(e.toString());
    } catch (ClassNotFoundException e) {
      return "it is not a valid robot";
    }
  }

  private static @Nullable String fault(Class<?> type) {
    if (!IBasicRobot.class.isAssignableFrom(type)) {
      return "it is no robot: it does not extend robocode.Robot or its kin";
    }
    return Modifier.isAbstract(type.getModifiers()) ? "it is abstract" : null;
  }
}
