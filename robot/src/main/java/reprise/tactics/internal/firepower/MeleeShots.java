package reprise.tactics.internal.firepower;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import reprise.tactics.internal.firepower.HitChance.Prospect;
import reprise.tactics.internal.world.Bullet;
import reprise.tactics.internal.world.Shot;
import reprise.tactics.internal.world.World;
import reprise.turn.BulletEvent;

/** Follows our shots of a melee until each has hit or left the field, and then has it learned. */
final class MeleeShots {
  /** Only a fast gun on a large field has more in the air. Those go unlearned. */
  private static final int MOST = 64;

  /** Those in the air, then spare ones. */
  private final Bullet[] bullets = new Bullet[MOST];

  private final @Nullable Prospect[] prospects = new Prospect[MOST];
  private int size;

  MeleeShots() {
    for (int i = 0; i < MOST; i++) {
      bullets[i] = new Bullet();
    }
  }

  void newRound() {
    size = 0;
  }

  void add(Bullet fired, Prospect prospect) {
    if (size < MOST) {
      double headingRadians = Math.atan2(fired.east, fired.north);
      bullets[size].set(fired.tick, fired.x, fired.y, headingRadians, fired.power);
      prospects[size++] = prospect;
    }
  }

  /** Takes a tick. */
  void update(World world) {
    for (BulletEvent event : world.turn().bullets()) {
      if (event.kind() == BulletEvent.Kind.OURS_HIT_ROBOT
          && !world.round.teammates().contains(event.name())) {
        Bullet bullet = Shot.of(event, world.tick(), bullets, size);
        if (bullet != null) {
          end(Arrays.asList(bullets).indexOf(bullet), true);
        }
      }
    }
    for (int i = size - 1; i >= 0; i--) {
      double flown = (world.tick() - 1 - bullets[i].tick) * bullets[i].speed();
      double x = bullets[i].x + flown * bullets[i].east;
      double y = bullets[i].y + flown * bullets[i].north;
      if (x < 0 || y < 0 || x > world.width() || y > world.height()) {
        end(i, false);
      }
    }
  }

  private void end(int index, boolean hit) {
    Bullet bullet = bullets[index];
    Prospect prospect = prospects[index];
    if (prospect != null) {
      prospect.learn(bullet.power, hit);
    }
    bullets[index] = bullets[--size];
    prospects[index] = prospects[size];
    bullets[size] = bullet;
  }
}
