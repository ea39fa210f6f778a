package reprise.bench.arena.battle.host;

import java.util.ArrayList;
import java.util.List;
import reprise.bench.arena.battle.Incidents;
import reprise.bench.arena.battle.Incidents.Incident;

/** Counts one contestant's faults of one kind, and keeps the first. */
final class IncidentTally {
  private final List<Incident> first = new ArrayList<>();
  private long count;

  void add(int round, String message) {
    if (count++ < Incidents.MAX_LISTED) {
      first.add(new Incident(round, message));
    }
  }

  Incidents incidents() {
    return new Incidents(count, List.copyOf(first));
  }
}
