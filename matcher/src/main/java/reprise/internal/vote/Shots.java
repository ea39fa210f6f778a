package reprise.internal.vote;

import org.jspecify.annotations.Nullable;
import reprise.internal.guns.ReplayGun;
import reprise.internal.scan.Track;

/** The shots whose waves are in flight, and the newest aim, in a fixed pool. */
final class Shots {
  /** Waves followed at once. A shot beyond these teaches nothing. */
  private static final int MOST_WAVES = 12;

  /** With no shot for this long, an aim is followed all the same, as a wave with no bullet. */
  private static final int IDLE_TICKS = 40;

  /** Those in flight, then the newest aim, then spare ones. */
  private final Shot[] pool = new Shot[MOST_WAVES + 1];

  private final Track track;
  private int inFlight;

  /** Whether the newest aim waits to be followed. */
  private boolean aimed;

  /** That aim, followed or not, until it is fired. */
  private @Nullable Shot unfired;

  private int idleTicks;

  Shots(Track track, ReplayGun[] replayGuns, int guns) {
    this.track = track;
    for (int shot = 0; shot < pool.length; shot++) {
      pool[shot] = new Shot(replayGuns, guns);
    }
  }

  /** The shot for the next aim to fill in. */
  Shot next() {
    return pool[inFlight];
  }

  /** Says that {@link #next} has been filled in. */
  void onAimed() {
    aimed = true;
    unfired = next();
    unfired.scanTick = track.tick();
    unfired.bulletOffset = Double.NaN;
    if (idleTicks == IDLE_TICKS) {
      launch();
    }
  }

  /** Gives the newest aim a bullet at a heading of its own. */
  void bend(double headingRadians) {
    if (unfired != null) {
      unfired.bulletOffset = unfired.wave.offsetRadians(headingRadians);
    }
  }

  /** Gives the newest aim a bullet, unless it has one, and follows it. */
  void fire() {
    if (unfired != null && Double.isNaN(unfired.bulletOffset)) {
      unfired.bulletOffset = unfired.offset;
    }
    unfired = null;
    launch();
  }

  /** Follows the newest aim, unless that is followed already or is stale. */
  private void launch() {
    Shot shot = next();
    if (aimed && inFlight < MOST_WAVES && track.tick() - shot.scanTick <= Track.MAX_GAP_TICKS) {
      shot.wave.clearHits();
      sweep(shot);
      inFlight++;
      idleTicks = 0;
    }
    aimed = false;
  }

  void onTick() {
    idleTicks = Math.min(idleTicks + 1, IDLE_TICKS);
  }

  /**
   * Moves the waves on, and takes out one that has passed the enemy. Call it until it gives null.
   */
  @Nullable Shot nextPassed() {
    for (int index = 0; index < inFlight; index++) {
      Shot shot = pool[index];
      if (sweep(shot)) {
        System.arraycopy(pool, index + 1, pool, index, inFlight - index);
        pool[inFlight--] = shot;
        return shot;
      }
    }
    return null;
  }

  void forgetAim() {
    unfired = null;
    aimed = false;
  }

  void clear() {
    inFlight = 0;
    forgetAim();
  }

  private boolean sweep(Shot shot) {
    return shot.wave.sweep(track.enemy(), (int) (track.tick() - shot.scanTick));
  }
}
