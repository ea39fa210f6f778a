package reprise.bench.arena.battle;

import java.io.Serializable;
import java.util.List;

/** Faults of one kind in one robot: how many, and the first {@value #MAX_LISTED} of them. */
public record Incidents(long count, List<Incident> first) implements Serializable {
  public static final int MAX_LISTED = 10;

  /** One fault in the engine's words, and its round, from 1. */
  public record Incident(int round, String message) implements Serializable {}
}
