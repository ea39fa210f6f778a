package reprise.bench.arena.rank;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import reprise.bench.arena.rank.Ranking.Entry;

/** Finds each ranked robot as RoboRumble does, by its jar's name. The first place wins. */
public final class OpponentJars {
  private final Map<String, Path> jars = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  public OpponentJars(List<Path> directoriesAndJars) throws IOException {
    for (Path place : directoriesAndJars) {
      try (Stream<Path> files = Files.isDirectory(place) ? Files.list(place) : Stream.of(place)) {
        files.sorted().forEach(file -> jars.putIfAbsent(file.toFile().getName(), file));
      }
    }
  }

  static String fileName(Entry robot) {
    return robot.name().replace(' ', '_') + ".jar";
  }

  Optional<Path> find(Entry robot) {
    return Optional.ofNullable(jars.get(fileName(robot)));
  }
}
