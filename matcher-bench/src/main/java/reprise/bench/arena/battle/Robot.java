package reprise.bench.arena.battle;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A robot or a team that can be sent into battle.
 *
 * @param source its jar, or the directory that its package starts in
 * @param members a team's robots, by the names that its file gives them
 */
public record Robot(
    String className, @Nullable String version, Path source, Map<String, Robot> members) {
  public Robot(String className, @Nullable String version, Path source) {
    this(className, version, source, Map.of());
  }

  /** Returns the name that Robocode shows, such as {@code abc.Tron 2.01}. */
  public String name() {
    return version == null ? className : className + " " + version;
  }

  /** Returns those that take the field: a team's members, or else this robot. */
  Stream<Robot> fighters() {
    return members.isEmpty() ? Stream.of(this) : members.values().stream();
  }
}
