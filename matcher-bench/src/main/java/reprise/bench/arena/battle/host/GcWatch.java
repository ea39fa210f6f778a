package reprise.bench.arena.battle.host;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import reprise.bench.arena.battle.BattleResult.GcPauses;

/** Places the garbage collector's pauses in turns, by reading its counters after each turn. */
final class GcWatch {
  private final List<GarbageCollectorMXBean> collectors =
      ManagementFactory.getGarbageCollectorMXBeans();
  private final Map<Integer, Long> millisByTurn = new HashMap<>();
  private long seenCount;
  private long seenMillis;
  private GcPauses pauses = new GcPauses(0, 0, 0);

  /** Forgets the last round, and the pauses between rounds, which cost no robot a turn. */
  void startRound() {
    millisByTurn.clear();
    seenCount = count();
    seenMillis = millis();
  }

  void endTurn(int turn) {
    long newPauses = count() - seenCount;
    if (newPauses > 0) {
      long pausedMillis = millis() - seenMillis;
      seenCount += newPauses;
      seenMillis += pausedMillis;
      millisByTurn.put(turn, pausedMillis);
      pauses =
          new GcPauses(
              pauses.count() + newPauses,
              pauses.totalMillis() + pausedMillis,
              Math.max(pauses.longestMillis(), pausedMillis));
    }
  }

  /** Returns the pause in a turn of this round and in the turn before, when its work began. */
  long millisAround(int turn) {
    return millisByTurn.getOrDefault(turn - 1, 0L) + millisByTurn.getOrDefault(turn, 0L);
  }

  GcPauses pauses() {
    return pauses;
  }

  private long count() {
    long count = 0;
    for (GarbageCollectorMXBean collector : collectors) {
      count += collector.getCollectionCount();
    }
    return count;
  }

  private long millis() {
    return collectors.stream().mapToLong(GarbageCollectorMXBean::getCollectionTime).sum();
  }
}
