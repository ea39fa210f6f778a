package reprise.bench.recordings.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Every robot of a battle record, in every turn.
 *
 * @param shooters the id of the one that the user named, or else all
 */
public record WholeBattle(Field field, List<Integer> shooters, List<Turn> turns) {
  /** The most robots in all turns together, which take 72 bytes each. */
  public static final int MAX_STATES = 3_000_000;

  /** Tank Royale leaves a disabled bot its rounding error. */
  private static final double LEAST_ENERGY = 1e-6;

  /** Takes each robot off the field once it is disabled, for the rest of the round. */
  public WholeBattle withoutDisabled() {
    List<Turn> able = new ArrayList<>();
    Set<Integer> disabled = new HashSet<>();
    for (Turn turn : turns) {
      if (!able.isEmpty() && able.get(able.size() - 1).round() != turn.round()) {
        disabled.clear();
      }
      turn.robots().stream()
          .filter(robot -> robot.energy() < LEAST_ENERGY)
          .forEach(robot -> disabled.add(robot.id()));
      List<Turn.Robot> robots =
          turn.robots().stream().filter(robot -> !disabled.contains(robot.id())).toList();
      able.add(new Turn(turn.round(), turn.tick(), robots, turn.bullets()));
    }
    return new WholeBattle(field, shooters, able);
  }
}
