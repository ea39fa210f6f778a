package reprise.tactics.internal.world;

import reprise.turn.BulletEvent;
import reprise.turn.Turn;

/** One robot's newest bullets of a round, each where it started: ours, or a teammate's. */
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

  /** Whether an event is of a bullet that the robot which saw it had fired. */
  static boolean isOurs(BulletEvent bullet) {
    return bullet.kind() == BulletEvent.Kind.OURS_HIT_ROBOT
        || bullet.kind() == BulletEvent.Kind.OURS_HIT_BULLET;
  }

  /** Adds the bullet that was ordered in a turn. */
  void add(Turn turn, double power) {
    bullets[fired++ % MOST].set(turn.tick(), turn.x(), turn.y(), turn.gunHeadingRadians(), power);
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
