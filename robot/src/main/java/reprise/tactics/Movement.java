package reprise.tactics;

import reprise.turn.Orders;
import reprise.turn.Round;
import reprise.turn.Turn;

/**
 * A movement of your own, which works on both games and gives way to the tactics that you chose.
 */
public interface Movement {
  /** Starts a round. */
  default void newRound(Round round) {}

  /**
   * Takes every turn, and may call {@link Orders#drive}. That order is carried out unless the
   * shield, the surfing or the melee movement drives in this turn. No other order is.
   */
  void move(Turn turn, Orders orders);
}
