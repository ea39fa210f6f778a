package reprise.tactics.internal.wave;

import reprise.physics.Body;
import reprise.tactics.internal.world.World;
import reprise.turn.BulletEvent;

/** A shot of the enemy's, and where on its wave the bullet may be. */
public final class EnemyWave extends AimedWave {
  /**
   * Where its bullet may be, were there no shadows. A danger model fills it in, unless the shot is
   * rough.
   */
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
  void reset(String shooter, boolean expected, boolean rough) {
    this.shooter = shooter;
    this.rough = rough;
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
    if (shadedWith != world.ownBullets.changes() && world.rules.hasClassicBulletCollisions()) {
      shadedWith = world.ownBullets.changes();
      shadows.clear();
      for (int i = 0; i < world.ownBullets.size(); i++) {
        shadows.cast(world.ownBullets.get(i), wave, tick);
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

  @Override
  protected boolean mayCarry(BulletEvent bullet, long now) {
    return real && !found && super.mayCarry(bullet, now);
  }
}
