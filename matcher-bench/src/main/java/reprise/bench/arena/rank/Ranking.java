package reprise.bench.arena.rank;

import java.util.Comparator;
import java.util.List;

/** The robots of a rumble with their published APS, the best first. */
public record Ranking(String title, List<Entry> entries) {
  /** A robot by its class and version, as in {@code abc.Shadow 3.83c}. */
  public record Entry(String name, double aps) {
    String className() {
      return classOf(name);
    }
  }

  /** Ties go by name, so that the order of a file's rows never changes the sample. */
  public Ranking {
    entries =
        entries.stream()
            .sorted(Comparator.comparingDouble(Entry::aps).reversed().thenComparing(Entry::name))
            .toList();
  }

  static String classOf(String name) {
    return name.replace("*", "").split(" ", 2)[0];
  }

  /** Returns all whom a robot would meet. As in the rumble, it replaces its own older version. */
  List<Entry> opponentsOf(String className) {
    return entries.stream().filter(entry -> !entry.className().equals(className)).toList();
  }
}
