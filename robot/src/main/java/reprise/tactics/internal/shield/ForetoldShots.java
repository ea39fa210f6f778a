package reprise.tactics.internal.shield;

import org.jspecify.annotations.Nullable;
import reprise.tactics.internal.world.Shot;
import reprise.turn.BulletEvent;

/** The enemy's latest shots, and which of them wait to be shot down. */
final class ForetoldShots {
  private static final int SHOTS = 8;

  private final ForetoldShot[] shots = new ForetoldShot[SHOTS];
  private int count;

  ForetoldShots() {
    for (int shot = 0; shot < shots.length; shot++) {
      shots[shot] = new ForetoldShot();
    }
  }

  boolean hasBegun() {
    return count > 0;
  }

  /** The place for a new shot. */
  ForetoldShot add() {
    return shots[count++ % SHOTS];
  }

  /** The shot that a bullet, which has ended in a tick, came of. It is null if we saw none. */
  @Nullable ForetoldShot of(BulletEvent bullet, long tick) {
    return Shot.of(bullet, tick, shots, SHOTS);
  }

  /** The oldest shot that flies with no bullet of ours on the way to it. */
  @Nullable ForetoldShot waiting(long tick) {
    for (int i = Math.max(0, count - SHOTS); i < count; i++) {
      ForetoldShot shot = shots[i % SHOTS];
      if (shot.flying && shot.meetTick <= tick) {
        return shot;
      }
    }
    return null;
  }

  boolean isFlying() {
    return waiting(Long.MAX_VALUE) != null;
  }
}
