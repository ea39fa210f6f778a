package reprise.bench.recordings.format.classic;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.format.Turn;

/** Stands in for the engine's class of this name. */
final class BulletSnapshot implements Serializable {
  private static final long serialVersionUID = 2L;

  int ownerIndex;
  double x;
  double y;
  int bulletId;
  int victimIndex;
  double power;

  @Nullable BulletState state;

  Turn.Bullet bullet() {
    Turn.Fate fate = Turn.Fate.ofClassic(String.valueOf(state));
    return new Turn.Bullet(ownerIndex, bulletId, x, y, power, fate, victimIndex);
  }
}
