package reprise.bench.arena.rank;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import reprise.bench.BadInputException;
import reprise.bench.arena.rank.Ranking.Entry;

/** Neighbours in the ranking, for all of whom one battle stands. */
record Stratum(List<Entry> members) {
  /** The largest part of the ranking that may have no robot to fight, in a row. */
  private static final double MAX_GAP = 0.25;

  /** Cuts the field into at most {@code count} strata, each with as many robots to fight. */
  static List<Stratum> cut(List<Entry> field, Predicate<Entry> atHand, int count) {
    int[] places =
        IntStream.range(0, field.size()).filter(i -> atHand.test(field.get(i))).toArray();
    for (int i = 0; i <= places.length; i++) {
      int from = i == 0 ? 0 : places[i - 1] + 1;
      int to = i == places.length ? field.size() : places[i];
      if (to - from > MAX_GAP * field.size()) {
        throw new BadInputException(
            "there is no opponent from place %s to %s: give --robots the rumble's jars, such as %s"
                .formatted(from + 1, to, OpponentJars.fileName(field.get(from))));
      }
    }
    List<Stratum> strata = new ArrayList<>();
    int cuts = Math.min(count, places.length);
    for (int i = 1, from = 0; i <= cuts; i++) {
      int next = (int) ((long) i * places.length / cuts);
      int to = i == cuts ? field.size() : (places[next - 1] + places[next] + 1) / 2;
      strata.add(new Stratum(field.subList(from, to)));
      from = to;
    }
    return strata;
  }

  /**
   * Returns the members in the order in which they are tried. A robot's lot depends only on the
   * seed and its name, so a run with more battles or a newer ranking draws mostly the same robots.
   */
  List<Entry> drawn(long seed) {
    return members.stream()
        .sorted(Comparator.comparing(entry -> DigestUtils.sha256Hex(seed + "/" + entry.name())))
        .toList();
  }
}
