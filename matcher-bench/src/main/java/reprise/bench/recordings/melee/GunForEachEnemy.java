package reprise.bench.recordings.melee;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.Turn;
import reprise.gun.PatternGun;

/** The baseline: a default gun for each enemy, with all its memory and work, at the nearest. */
final class GunForEachEnemy implements Armament {
  private static final int AIMING_TICKS = 2;

  private final Map<String, PatternGun> guns = new HashMap<>();
  private final int capacity;
  private Field field = Field.STANDARD;
  private @Nullable PatternGun aimed;

  /** Gives each gun room for this many frames. */
  GunForEachEnemy(int capacity) {
    this.capacity = capacity;
  }

  @Override
  public void newRound(Field field, int others) {
    this.field = field;
    guns.values().forEach(gun -> gun.newRound(field.width(), field.height()));
  }

  @Override
  public void scan(String name, int tick, Turn.Robot me, Turn.Robot enemy) {
    double heading = field.physics().fromRadians(enemy.headingRadians());
    gun(name)
        .scan(
            tick, me.x(), me.y(), enemy.x(), enemy.y(), heading, enemy.velocity(), enemy.energy());
  }

  @Override
  public void died(String name) {}

  @Override
  public double aimRadians(int tick, Turn.Robot from, LastScan nearest, Turret turret) {
    if (turret.hotTicks() > AIMING_TICKS) {
      return Math.atan2(nearest.robot().x() - from.x(), nearest.robot().y() - from.y());
    }
    aimed = gun(nearest.name());
    int delayTicks = tick + 1 - nearest.tick();
    return field
        .physics()
        .toRadians(aimed.aimHeading(from.x(), from.y(), Turret.POWER, delayTicks));
  }

  @Override
  public void fired(double power) {
    Objects.requireNonNull(aimed, "a turret fires only on its aim").fired(power);
  }

  private PatternGun gun(String name) {
    return guns.computeIfAbsent(
        name,
        unknown -> {
          PatternGun gun =
              PatternGun.builder().platform(field.platform()).capacity(capacity).build();
          gun.newRound(field.width(), field.height());
          return gun;
        });
  }
}
