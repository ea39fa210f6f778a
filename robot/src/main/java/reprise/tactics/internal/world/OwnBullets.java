package reprise.tactics.internal.world;

import reprise.turn.BulletEvent;

/** Our newest bullets of a round, each where it started. */
public final class OwnBullets {
  /** More than a duel has in the air. */
  private static final int MOST = 12;

  private final Bullet[] bullets = new Bullet[MOST];
  private int fired;
  private int spent;

  OwnBullets() {
    for (int i = 0; i < MOST; i++) {
      bullets[i] = new Bullet();
    }
  }

  /** Returns how many are kept. */
  public int size() {
    return Math.min(MOST, fired);
  }

  /** Returns one of those, in no order. */
  public Bullet get(int index) {
    return bullets[index];
  }

  /** Returns the one that we fired last. */
  public Bullet newest() {
    return bullets[Math.floorMod(fired - 1, MOST)];
  }

  /** Returns how many we have fired. */
  public int fired() {
    return fired;
  }

  /** Returns a number that changes whenever a bullet starts or ends. */
  public int changes() {
    return fired + spent;
  }

  void add(long tick, double x, double y, double headingRadians, double power) {
    bullets[fired++ % MOST].set(tick, x, y, headingRadians, power);
  }

  /** Ends the one that has hit a robot or a bullet. */
  void onSpent(BulletEvent event, long now) {
    Bullet bullet = Shot.of(event, now, bullets, size());
    if (bullet != null) {
      bullet.lastTick = now - 1;
      spent++;
    }
  }
}
