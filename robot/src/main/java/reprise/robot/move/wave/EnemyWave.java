package reprise.robot.move.wave;

import reprise.physics.Body;
import reprise.robot.world.TrackedBullet;
import reprise.robot.world.World;

/** A shot of the enemy's, and where on its wave the bullet may be. */
public final class EnemyWave extends AimedWave {
  /** A wall or a ram in the tick of a shot can hide this much of its power. */
  private static final double POWER_DOUBT = 0.3;

  /** The engine reports a bullet up to this many steps from where its wave is. */
  private static final double STEP_DOUBT = 2.5;

  /** Where its bullet may be, were there no shadows. A danger model fills it in. */
  public final DangerBins danger = new DangerBins();

  public final Shadows shadows = new Shadows();

  /** Its number among the waves in the air, below {@link EnemyWaves#MOST}. */
  public final int slot;

  /** The offsets at which the wave has met us so far. */
  public double metLow;

  public double metHigh;

  /** Whether its bullet has been seen, and so is gone. */
  public boolean found;

  /** Whether it is a gun-heat wave: the enemy's gun is cool, but we cannot have seen a shot yet. */
  public boolean expected;

  boolean passed;

  /** The bullets that we had fired and spent when the shadows were cast. */
  private int shadedWith;

  EnemyWave(int slot) {
    this.slot = slot;
  }

  /** Forgets what happened to the last wave of this slot. */
  void reset(boolean expected) {
    this.expected = expected;
    real = !expected;
    metLow = Double.POSITIVE_INFINITY;
    metHigh = Double.NEGATIVE_INFINITY;
    found = false;
    passed = false;
    shadedWith = -1;
  }

  /** Brings the shadows up to date with our bullets. */
  public void shade(World world) {
    if (shadedWith != world.ownBulletCount + world.spentBulletCount) {
      shadedWith = world.ownBulletCount + world.spentBulletCount;
      shadows.clear();
      for (TrackedBullet bullet : world.ownBullets) {
        if (bullet.power > 0) {
          shadows.cast(bullet, wave, tick);
        }
      }
    }
  }

  /** The chance that its bullet is between two offsets, is not shot down and has not missed yet. */
  public double chanceBetween(double low, double high) {
    return metLow > metHigh
        ? shadows.unshaded(danger, low, high)
        : shadows.unshaded(danger, low, Math.min(high, metLow))
            + shadows.unshaded(danger, Math.max(low, metHigh), high);
  }

  /** The ticks until the front reaches the middle of a body that stays where it is. */
  public double ticksAway(Body body, long now) {
    return body.distanceTo(wave.x(), wave.y()) / wave.speed() - moves(now);
  }

  /** Notes where the wave meets us in the coming turn, and whether it has then passed. */
  void meet(Body me, long now) {
    wave.clearHits();
    passed = wave.sweep(me, moves(now));
    metLow = Math.min(metLow, wave.lowRadians());
    metHigh = Math.max(metHigh, wave.highRadians());
    wave.clearHits();
  }

  /** Whether a bullet that has just ended was this wave's. */
  boolean carried(TrackedBullet bullet) {
    double radius = Math.hypot(bullet.x - wave.x(), bullet.y - wave.y());
    return real
        && !found
        && Math.abs(bullet.power - power) < POWER_DOUBT
        && Math.abs(radius - moves(bullet.tick) * wave.speed()) < STEP_DOUBT * wave.speed();
  }
}
