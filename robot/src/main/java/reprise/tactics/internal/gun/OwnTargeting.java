package reprise.tactics.internal.gun;

import org.jspecify.annotations.Nullable;
import reprise.gun.Gun;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;

/** Aims with the author's {@link Gun}, which watches one enemy: in a melee, the nearest. */
public final class OwnTargeting implements Targeting {
  /** Another enemy must be this much nearer to become the target. */
  private static final double NEARER = 0.8;

  private final World world;
  private final Gun gun;
  private final Physics physics;

  /** Whom the gun has been shown since its last {@code newRound}. */
  private @Nullable Enemy watched;

  private long scanTick;

  /** Starts a round. */
  public OwnTargeting(World world, Gun gun) {
    this.world = world;
    this.gun = gun;
    physics = world.rules.physics;
    gun.newRound(world.width(), world.height());
  }

  @Override
  public void watch() {
    Enemy target = target();
    Enemy nearest = world.nearest();
    if (nearest != null
        && world.isJustScanned(nearest)
        && (target == null
            || nearest.distanceFrom(world.me) < NEARER * target.distanceFrom(world.me))) {
      if (watched != null && !watched.equals(nearest)) {
        gun.newRound(world.width(), world.height());
      }
      watched = target = nearest;
    }
    if (target != null && world.isJustScanned(target)) {
      scanTick = world.scanTick();
      Body body = target.body;
      double heading = physics.fromRadians(target.headingRadians());
      gun.scan(
          scanTick,
          world.trail.at(scanTick).x(),
          world.trail.at(scanTick).y(),
          body.x(),
          body.y(),
          heading,
          body.velocity(),
          target.energy());
    }
  }

  @Override
  public @Nullable Enemy target() {
    return watched == null ? null : world.find(watched.name);
  }

  @Override
  public double aimRadians(Enemy target, Body next, double power) {
    if (world.ticksToCool() > AIMING_TICKS) {
      return target.bearingRadiansFrom(next);
    }
    int delayTicks = (int) (world.tick() + 1 - scanTick);
    return physics.toRadians(gun.aimHeading(next.x(), next.y(), power, delayTicks));
  }

  @Override
  public void onFired(double power, double headingRadians) {
    gun.fired(power, physics.fromRadians(headingRadians));
  }
}
