package reprise.bench.arena.battle;

import java.io.Serializable;

/**
 * The rules of a battle that only an installed Robocode's settings can change.
 *
 * @param inactivityTurns the turns with little damage after which every robot loses energy
 * @param hideEnemyNames whether robots are told numbers in place of their enemies' names
 */
public record HouseRules(long inactivityTurns, boolean hideEnemyNames) implements Serializable {
  /** Robocode's defaults, under which every challenge is fought. */
  public static final HouseRules STANDARD = new HouseRules(450, false);
}
