package reprise.internal.features;

import reprise.internal.Angles;
import reprise.internal.scan.Track;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.physics.Wave;

/** Our own fire, which many enemies move to: its rhythm, its waves and its hits. */
final class FireFeatures {
  /** A power of two, and more bullets than a duel has in the air. */
  private static final int WAVES = 8;

  /** A longer wait between shots is a pause, not a rhythm. */
  private static final int MAX_RELOAD_TICKS = 32;

  /** Those of the last shot. */
  double bulletSpeed = Physics.bulletSpeed(2);

  double escapeRadians = Math.PI / 2 - Angles.acos(Physics.MAX_SPEED / bulletSpeed);

  private final Track track;
  private final Levels levels;
  private final Wave[] waves = new Wave[WAVES];
  private final long[] shotTicks = new long[WAVES];

  /** Counts of the waves that have left, and of those that have reached the enemy. */
  private long fired;

  private long passed;

  /** The frame count. Those after it are the counts at which something last happened. */
  private long now;

  private long shot;
  private long hit;
  private long reloadTicks = MAX_RELOAD_TICKS / 2;
  private double energy;
  private double lastGuessFactor;

  FireFeatures(Track track, Levels levels) {
    this.track = track;
    this.levels = levels;
    for (int wave = 0; wave < WAVES; wave++) {
      waves[wave] = new Wave();
    }
  }

  void onBreak() {
    fired = 0;
    passed = 0;
    shot = now - 2 * MAX_RELOAD_TICKS;
    hit = now;
    energy = track.energy();
    lastGuessFactor = 0;
  }

  void onFired(double power) {
    reloadTicks = fired > 0 ? Math.min(now - shot, MAX_RELOAD_TICKS) : reloadTicks;
    shot = now;
    int slot = slot(fired++);
    passed = Math.max(passed, fired - WAVES);
    shotTicks[slot] = now;
    waves[slot].start(track.myX(), track.myY(), power, 0, track.enemy());
    bulletSpeed = waves[slot].speed();
    escapeRadians = waves[slot].maxEscapeRadians();
  }

  void describe(int side) {
    now++;
    // No shot of the enemy's costs it more than the highest power.
    hit = energy - track.energy() > Physics.MAX_POWER + 0.01 ? now : hit;
    energy = track.energy();
    for (; passed < fired && hasArrived(slot(passed)); passed++) {
      lastGuessFactor = guessFactor(slot(passed));
    }
    long next = now + 1 - shot;
    levels.put(Features.FROM_SHOT, Math.min(next, Math.abs(reloadTicks - next)) / 8.0);
    levels.put(Features.SINCE_SHOT, (now - shot) / 17.0);
    levels.putTicks(Features.SINCE_HIT, now - hit, 40);
    levels.put(Features.ENERGY, Math.sqrt(Math.abs(energy) / 100));
    levels.putSigned(Features.GUESS_FACTOR, passed < fired ? side * guessFactor(slot(passed)) : 0);
    levels.putSigned(Features.LAST_GUESS_FACTOR, side * lastGuessFactor);
  }

  private boolean hasArrived(int slot) {
    Wave wave = waves[slot];
    return (now - shotTicks[slot]) * wave.speed() >= track.enemy().distanceTo(wave.x(), wave.y());
  }

  /** Where the enemy is now on a wave, positive for clockwise. */
  private double guessFactor(int slot) {
    Body enemy = track.enemy();
    return waves[slot].offsetRadians(enemy.x(), enemy.y()) / waves[slot].maxEscapeRadians();
  }

  private static int slot(long wave) {
    return (int) wave & (WAVES - 1);
  }
}
