package reprise.gun;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import reprise.Recording.Row;

/** The ways in which scans reach a robot, and a robot that aims in every turn and fires at them. */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
enum Disorder {
  NONE((tick, random) -> List.of(0)),
  DOUBLED((tick, random) -> List.of(0, 0)),
  REPEATED_LATE((tick, random) -> tick % 8 == 7 ? List.of(0, 1) : List.of(0)),
  ECHOED((tick, random) -> List.of(0, random.nextInt(30))),
  SWAPPED((tick, random) -> List.of(tick % 3 == 0 ? 1 : 0)),
  SHUFFLED((tick, random) -> List.of(random.nextInt(4))),
  ALWAYS_LATE((tick, random) -> List.of(1));

  private static final int RELOAD_TICKS = 16;
  private static final int FLIGHT_TICKS = 100;

  /** How many turns late each copy of a tick's scan comes. */
  private final BiFunction<Integer, Random, List<Integer>> delays;

  Disorder(BiFunction<Integer, Random, List<Integer>> delays) {
    this.delays = delays;
  }

  /** The headings fired, how many hit, and how many aims were searches. */
  record Outcome(List<Double> headings, int hits, int searches) {}

  /** Each turn brings its scans newest first, which is the worst order. */
  Outcome play(Gun gun, List<Row> rows, long seed) {
    Random random = new Random(seed);
    Map<Integer, List<Row>> due = new HashMap<>();
    List<Double> headings = new ArrayList<>();
    int hits = 0;
    int searches = 0;
    int newest = 0;
    double heading = 0;
    for (int turn = 0; turn + 1 < rows.size(); turn++) {
      Row row = rows.get(turn);
      if (row.tick() == 1) {
        gun.newRound(800, 600);
        due.clear();
        newest = 0;
      }
      for (int delay : delays.apply(row.tick(), random)) {
        due.computeIfAbsent(turn + delay, unused -> new ArrayList<>()).add(0, row);
      }
      for (Row scan : due.getOrDefault(turn, List.of())) {
        scan.scanWith(gun);
        newest = Math.max(newest, scan.tick());
      }
      if (row.tick() % RELOAD_TICKS == 0) {
        gun.fired(3);
        int end = turn + FLIGHT_TICKS;
        if (end < rows.size() && rows.get(end).round() == row.round()) {
          headings.add(heading);
          hits += Range.hits(rows.subList(turn, end), heading) ? 1 : 0;
        }
      }
      int work = workSpent(gun);
      heading = gun.aimHeading(row.myX(), row.myY(), 3, row.tick() + 1 - newest);
      searches += workSpent(gun) > work ? 1 : 0;
    }
    return new Outcome(headings, hits, searches);
  }

  private static int workSpent(Gun gun) {
    return gun instanceof PatternGun patternGun ? patternGun.workSpent() : 0;
  }
}
