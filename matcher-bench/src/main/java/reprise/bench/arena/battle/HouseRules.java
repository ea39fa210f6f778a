package reprise.bench.arena.battle;

import java.io.Serializable;

/**
 * The rules of a battle that only an installed Robocode's settings or a {@link BattleFile} change.
 *
 * @param inactivityTurns the turns with little damage after which every robot loses energy
 * @param hideEnemyNames whether robots are told numbers in place of their enemies' names
 * @param sentryBorder the width of the border that sentries guard
 * @param startingPlaces in the engine's form, {@code (x,y,heading),(?,?,?)}, or empty for random
 */
public record HouseRules(
    long inactivityTurns, boolean hideEnemyNames, int sentryBorder, String startingPlaces)
    implements Serializable {
  /** Robocode's defaults, under which every challenge is fought. */
  public static final HouseRules STANDARD = new HouseRules(450, false);

  private static final int DEFAULT_SENTRY_BORDER = 100;

  public HouseRules(long inactivityTurns, boolean hideEnemyNames) {
    this(inactivityTurns, hideEnemyNames, DEFAULT_SENTRY_BORDER, "");
  }
}
