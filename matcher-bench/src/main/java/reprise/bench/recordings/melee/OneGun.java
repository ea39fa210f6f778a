package reprise.bench.recordings.melee;

import reprise.bench.recordings.format.Field;
import reprise.bench.recordings.format.Turn;
import reprise.gun.Aim;
import reprise.gun.MeleeGun;
import reprise.gun.Platform;
import reprise.physics.Physics;

/** The default {@link MeleeGun}, aimed in every tick: at anybody, or at the nearest. */
final class OneGun implements Armament {
  private final MeleeGun gun;
  private final Physics physics;
  private final boolean atAnybody;

  OneGun(Platform platform, boolean atAnybody) {
    gun = MeleeGun.builder().platform(platform).build();
    physics = platform.physics();
    this.atAnybody = atAnybody;
  }

  @Override
  public void newRound(Field field, int others) {
    gun.newRound(field.width(), field.height(), others);
  }

  @Override
  public void scan(String name, int tick, Turn.Robot me, Turn.Robot enemy) {
    double heading = physics.fromRadians(enemy.headingRadians());
    gun.scan(
        name,
        tick,
        me.x(),
        me.y(),
        enemy.x(),
        enemy.y(),
        heading,
        enemy.velocity(),
        enemy.energy());
  }

  @Override
  public void died(String name) {
    gun.died(name);
  }

  @Override
  public double aimRadians(int tick, Turn.Robot from, LastScan nearest, Turret turret) {
    double gunHeading = physics.fromRadians(turret.headingRadians());
    gun.gunHeat(turret.hotTicks() * Turret.COOLING_RATE, Turret.COOLING_RATE);
    Aim aim =
        atAnybody
            ? gun.aim(tick, from.x(), from.y(), gunHeading, Turret.POWER)
            : gun.aimAt(nearest.name(), tick, from.x(), from.y(), Turret.POWER);
    return physics.toRadians(aim.heading());
  }

  @Override
  public void fired(double power) {
    gun.fired(power);
  }
}
