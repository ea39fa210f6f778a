package reprise.bench.recording;

import java.util.List;

/**
 * Every robot of a battle record, in every turn.
 *
 * @param shooters the id of the one that the user named, or else all
 */
public record WholeBattle(Field field, List<Integer> shooters, List<Turn> turns) {
  /** The most robots in all turns together, which take 72 bytes each. */
  public static final int MAX_STATES = 3_000_000;
}
