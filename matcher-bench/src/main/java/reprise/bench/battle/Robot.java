package reprise.bench.battle;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A robot or a team that can be sent into battle.
 *
 * @param source its jar, or the directory that its package starts in
 */
public record Robot(String className, @Nullable String version, Path source) {
  /** Returns the name that Robocode shows, such as {@code abc.Tron 2.01}. */
  public String name() {
    return version == null ? className : className + " " + version;
  }
}
