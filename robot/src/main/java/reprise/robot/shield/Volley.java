package reprise.robot.shield;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import reprise.robot.world.TrackedBullet;

/** The enemy's latest shots, and which of them wait to be shot down. */
final class Volley {
  private static final int SHOTS = 8;

  private final ForetoldShot[] shots = new ForetoldShot[SHOTS];
  private int count;

  Volley() {
    Arrays.setAll(shots, shot -> new ForetoldShot());
  }

  boolean hasBegun() {
    return count > 0;
  }

  /** The place for a new shot. */
  ForetoldShot add() {
    return shots[count++ % SHOTS];
  }

  /** The shot that a bullet, which has ended, came of. */
  ForetoldShot of(TrackedBullet bullet) {
    ForetoldShot nearest = shots[0];
    for (ForetoldShot shot : shots) {
      nearest = shot.gap(bullet) < nearest.gap(bullet) ? shot : nearest;
    }
    return nearest;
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
