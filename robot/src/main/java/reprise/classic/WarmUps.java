package reprise.classic;

import reprise.tactics.Pilot;
import reprise.turn.Round;

/**
 * Gives the pilot's warm-up what is left of the time before a round's first turn. In the first
 * round, loading and allocating have taken a part of it that differs from one JVM to the next. The
 * warm-up has tactics and a gun of its own, so how far it gets changes no order.
 */
final class WarmUps {
  /** The engine allows 300 turns' time. This leaves room for a pause, when a turn has only 1 ms. */
  private static final long MOST_NANOS = 240_000_000;

  private WarmUps() {}

  /** Goes on with the warm-up. Call it last before a round's first turn. */
  static void play(Pilot pilot, Round round, long roundStartNanos) {
    boolean more = true;
    while (more && System.nanoTime() - roundStartNanos < MOST_NANOS) {
      more = pilot.warmUp(round);
    }
  }
}
