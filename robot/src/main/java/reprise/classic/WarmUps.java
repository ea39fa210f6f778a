package reprise.classic;

import java.util.concurrent.TimeUnit;
import reprise.gun.PatternGun;
import reprise.tactics.Pilot;
import reprise.turn.Round;

/**
 * Shares out what is left of the time before a round's first turn. In the first round, loading and
 * allocating have taken a part of it that differs from one JVM to the next. The warm-ups have
 * tactics and a gun of their own, so how far they get changes no order.
 */
final class WarmUps {
  /** The engine allows 300 turns' time. This leaves room for a pause, when a turn has only 1 ms. */
  private static final int MOST_MILLIS = 240;

  /** The tactics' share of what is left. The gun has the rest. */
  private static final double PILOT_SHARE = 0.55;

  private WarmUps() {}

  /** Goes on with the warm-ups. Call it last before a round's first turn. */
  static void play(Pilot pilot, Round round, long roundStartNanos) {
    long startNanos = System.nanoTime();
    long nanos = TimeUnit.MILLISECONDS.toNanos(millis(PILOT_SHARE, startNanos - roundStartNanos));
    boolean more = true;
    while (more && System.nanoTime() - startNanos < nanos) {
      more = pilot.warmUp(round);
    }
    PatternGun.warmUp(millis(1, System.nanoTime() - roundStartNanos));
  }

  static int millis(double share, long spentNanos) {
    return (int) (share * Math.max(0, MOST_MILLIS - TimeUnit.NANOSECONDS.toMillis(spentNanos)));
  }
}
