package reprise.bench.recordings.format;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import reprise.bench.BadInputException;

/** The ids of the two robots that are read from a battle record. */
record RobotPair(int target, int shooter) {
  /** Ever looser ways to spell a name. Records differ in how much of one they keep. */
  private static final List<UnaryOperator<String>> SPELLINGS =
      List.of(
          name -> name,
          RobotPair::withoutPackage,
          RobotPair::withoutVersion,
          name -> withoutVersion(withoutPackage(name)),
          name -> withoutCopyNumber(withoutVersion(name)),
          name -> withoutCopyNumber(withoutVersion(withoutPackage(name))));

  /** Finds the robots that the user named. In a duel, either one names the other. */
  static RobotPair choose(String file, Map<Integer, String> robots, ReadOptions reading) {
    List<Integer> ids = List.copyOf(robots.keySet());
    List<String> names = List.copyOf(robots.values());
    int target = reading.target() == null ? -1 : find(file, names, "--target", reading.target());
    int shooter =
        reading.shooter() == null ? -1 : find(file, names, "--shooter", reading.shooter());
    if (names.size() == 2 && (target < 0) != (shooter < 0)) {
      target = target < 0 ? 1 - shooter : target;
      shooter = 1 - target;
    }
    if (target < 0) {
      throw refusal(file, "say whose movement to read with --target", names);
    }
    if (!reading.needsShooter()) {
      return new RobotPair(ids.get(target), ids.get(target));
    }
    if (shooter < 0) {
      throw refusal(file, "say who fires at the target with --shooter", names);
    }
    if (shooter == target) {
      throw refusal(file, "--target and --shooter are the same robot", names);
    }
    return new RobotPair(ids.get(target), ids.get(shooter));
  }

  /** Finds the shooter that the user named, or else takes every robot. */
  static List<Integer> shooters(String file, Map<Integer, String> robots, ReadOptions reading) {
    List<Integer> ids = List.copyOf(robots.keySet());
    return reading.shooter() == null
        ? ids
        : List.of(
            ids.get(find(file, List.copyOf(robots.values()), "--shooter", reading.shooter())));
  }

  private static int find(String file, List<String> names, String option, String wanted) {
    if (wanted.matches("[1-9]\\d{0,5}") && Integer.parseInt(wanted) <= names.size()) {
      return Integer.parseInt(wanted) - 1;
    }
    for (UnaryOperator<String> spelling : SPELLINGS) {
      int[] found =
          IntStream.range(0, names.size())
              .filter(i -> isSpelled(plain(names.get(i)), plain(wanted), spelling))
              .toArray();
      if (found.length == 1) {
        return found[0];
      }
      if (found.length > 1) {
        throw refusal(file, option + " " + wanted + " fits several robots; give a number", names);
      }
    }
    throw refusal(file, option + " " + wanted + " is none of its robots", names);
  }

  /** One of the two names may leave out what the other has, but they may not contradict. */
  private static boolean isSpelled(String name, String wanted, UnaryOperator<String> spelling) {
    return spelling.apply(name).equals(wanted) || name.equals(spelling.apply(wanted));
  }

  /** The engine marks an unpackaged robot with a star. */
  private static String plain(String name) {
    return name.replace("*", "").strip().toLowerCase(Locale.ROOT);
  }

  private static String withoutPackage(String name) {
    return name.replaceFirst("^[^ ]*\\.", "");
  }

  private static String withoutVersion(String name) {
    return name.replaceFirst(" [^ (]+(?=( \\(\\d+\\))?$)", "");
  }

  private static String withoutCopyNumber(String name) {
    return name.replaceFirst(" \\(\\d+\\)$", "");
  }

  private static BadInputException refusal(String file, String cause, List<String> names) {
    return Refusal.of(
        file,
        IntStream.range(0, names.size())
            .mapToObj(i -> (i + 1) + " = " + names.get(i))
            .collect(Collectors.joining(", ", cause + ". Its robots: ", "")));
  }
}
