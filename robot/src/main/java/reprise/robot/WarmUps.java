package reprise.robot;

import java.util.concurrent.TimeUnit;
import reprise.gun.PatternGun;
import reprise.robot.move.duel.SurferWarmUp;
import reprise.robot.move.melee.MeleeWarmUp;

/**
 * Shares out what is left of the time before a round's first turn. In the first round, loading and
 * allocating have taken a part of it that differs from one JVM to the next.
 */
public final class WarmUps {
  /** The engine allows 300 turns' time. This leaves room for a pause, when a turn has only 1 ms. */
  private static final int MOST_MILLIS = 250;

  /** Each warm-up's share of what is left when its turn comes. The gun has the rest. */
  private static final double SURFER_SHARE = 0.28;

  private static final double MELEE_SHARE = 0.22;

  private final SurferWarmUp surfer = new SurferWarmUp();
  private final MeleeWarmUp melee = new MeleeWarmUp();

  /** Starts a battle. */
  public WarmUps() {}

  /** Goes on with the warm-ups. Call it last before a round's first turn. */
  public void play(long roundStartNanos, boolean inMelee) {
    surfer.playSlice(millis(SURFER_SHARE, System.nanoTime() - roundStartNanos));
    if (inMelee) {
      melee.playSlice(millis(MELEE_SHARE, System.nanoTime() - roundStartNanos));
    }
    PatternGun.warmUp(millis(1, System.nanoTime() - roundStartNanos));
  }

  static int millis(double share, long spentNanos) {
    return (int) (share * Math.max(0, MOST_MILLIS - TimeUnit.NANOSECONDS.toMillis(spentNanos)));
  }
}
