package reprise.tactics.internal.gun;

import org.jspecify.annotations.Nullable;
import reprise.gun.Aim;
import reprise.gun.MeleeGun;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.firepower.ExpectedScore;
import reprise.tactics.internal.world.BulletShadows;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.PlannedPath;
import reprise.tactics.internal.world.World;
import reprise.turn.Canvas;
import reprise.turn.Scan;

/**
 * Aims with our {@link BattleGun}: in a duel with what our surfing knows, if that drives, and in a
 * melee at the nearest enemy. The gun's own choice would favour a far robot that looks easy, and
 * then dodges.
 */
public final class RepriseTargeting implements Targeting {
  private final World world;
  private final BattleGun battle;
  private final MeleeGun gun;
  private final Physics physics;

  private @Nullable ShadowAim shadowAim;
  private @Nullable MirrorAim mirrorAim;

  /** Null until the game asks us to paint. */
  private @Nullable AimPainter painter;

  /** Starts a round. */
  public RepriseTargeting(World world, BattleGun battle) {
    this.world = world;
    this.battle = battle;
    gun = battle.gun;
    physics = world.rules.physics;
    String[] teammates = world.round.teammates().toArray(new String[0]);
    gun.newRound(world.width(), world.height(), world.round.others(), teammates);
  }

  /**
   * Lets bullet shadows bend the aims of a duel, and our own path decide if the enemy mirrors it.
   */
  public void useSurfing(BulletShadows shadows, PlannedPath path, ExpectedScore score) {
    shadowAim =
        world.rules.hasClassicBulletCollisions() ? new ShadowAim(world, shadows, score) : null;
    mirrorAim = new MirrorAim(world, battle.mirror, path);
  }

  @Override
  public void watch() {
    for (String name : world.turn().deaths()) {
      gun.died(name);
    }
    Body me = world.trail.at(world.scanTick());
    for (Scan scan : world.scans()) {
      if (!world.turn().deaths().contains(scan.name())) {
        double heading = physics.fromRadians(scan.headingRadians());
        gun.scan(
            scan.name(),
            world.scanTick(),
            me.x(),
            me.y(),
            scan.x(),
            scan.y(),
            heading,
            scan.velocity(),
            scan.energy());
      }
    }
    if (mirrorAim != null) {
      mirrorAim.watch();
    }
  }

  @Override
  public @Nullable Enemy target() {
    return world.nearest();
  }

  @Override
  public double aimRadians(Enemy target, Body next, double power) {
    boolean duel = !world.isMelee();
    // Turning towards a shadow takes the chance at every heading, which a rough aim does not know.
    boolean inFull = duel && shadowAim != null && world.ticksToCool() <= AIMING_TICKS;
    gun.gunHeat(inFull ? 0 : world.gunHeat(), world.rules.coolingRate);
    double gunHeading = physics.fromRadians(world.gunHeadingRadians());
    Aim aim =
        duel
            ? gun.aim(world.tick(), next.x(), next.y(), gunHeading, power)
            : gun.aimAt(target.name, world.tick(), next.x(), next.y(), power);
    if (world.ticksToCool() > AIMING_TICKS) {
      return target.bearingRadiansFrom(next);
    }
    if (painter != null) {
      painter.onAim(world.tick(), gun, aim, next, target.distanceFrom(next));
    }
    if (duel && mirrorAim != null && mirrorAim.aim(target, next, power, aim.confidence())) {
      return mirrorAim.headingRadians(next);
    }
    return duel && shadowAim != null
        ? shadowAim.headingRadians(aim, target, next, power)
        : physics.toRadians(aim.heading());
  }

  @Override
  public void onFired(double power, double headingRadians) {
    gun.fired(power, physics.fromRadians(headingRadians));
    if (mirrorAim != null) {
      mirrorAim.onFired();
    }
  }

  @Override
  public void paint(Canvas canvas) {
    if (painter == null) {
      painter = new AimPainter();
    }
    painter.paint(canvas, world);
    if (shadowAim != null) {
      shadowAim.paint(canvas);
    }
    if (mirrorAim != null) {
      mirrorAim.paint(canvas);
    }
  }
}
