package reprise.tactics.internal.gun;

import reprise.internal.Angles;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.firepower.PowerChoice;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;
import reprise.turn.Orders;

/**
 * Turns and fires the gun through one round. A bullet leaves before the gun turns, so each tick
 * first fires along the last tick's aim, and then aims for the next.
 */
public final class GunControl {
  private static final double ALIGNED_RADIANS = 1e-5;

  /** A teammate's half diagonal, and some room to spare. */
  private static final double TEAMMATE_ROOM = 2.5 * Physics.HALF_WIDTH;

  /** A teammate may turn or reverse, so it gets this much more room for each tick of the flight. */
  private static final double STRAYING_SPEED = Physics.MAX_SPEED / 2;

  /** A teammate that we report to gets out of the way of a bullet that takes longer than this. */
  private static final double DODGING_TICKS = 16;

  private final World world;
  private final Targeting targeting;

  /** The newest aim that may be fired. */
  private long aimedTick = -2;

  private double aimedRadians;
  private double aimedPower;

  /**
   * What we had when the power was chosen. An author's firepower may mean to fire the last of it.
   */
  private double aimedEnergy;

  /** Starts a round. */
  public GunControl(World world, Targeting targeting) {
    this.world = world;
    this.targeting = targeting;
  }

  /** Fires if the gun is cool and on the last tick's aim, and no teammate is in the way. */
  public void fire(Orders orders) {
    double power = world.rules.firedPower(aimedPower, world.energy());
    if (aimedTick == world.tick() - 1
        && world.ticksToCool() == 0
        && world.enemiesAlive() > 0
        && power > 0
        && (world.energy() >= aimedEnergy || PowerChoice.canSpare(world, power))
        && Math.abs(turnTo(aimedRadians)) < ALIGNED_RADIANS
        && isClear(world, power)) {
      orders.fire(power);
      world.onFired(power);
      targeting.onFired(power, world.gunHeadingRadians());
    }
  }

  /** Turns the gun for a shot from where we will be in the next tick. A power of 0 holds fire. */
  public void aim(Enemy target, Body next, double power, Orders orders) {
    double headingRadians = power > 0 ? targeting.aimRadians(target, next, power) : Double.NaN;
    if (Double.isFinite(headingRadians)) {
      aimedTick = world.ticksToCool() <= Targeting.AIMING_TICKS ? world.tick() : aimedTick;
      aimedRadians = headingRadians;
      aimedPower = power;
      aimedEnergy = world.energy();
    } else {
      headingRadians = target.bearingRadiansFrom(next);
    }
    orders.turnGun(turnTo(headingRadians));
  }

  /**
   * Returns whether a bullet fired now would pass every teammate, wherever that is between its scan
   * and where it is heading. Most bullets miss their target, so one behind the target counts too.
   */
  public static boolean isClear(World world, double power) {
    double east = Math.sin(world.gunHeadingRadians());
    double north = Math.cos(world.gunHeadingRadians());
    for (int i = 0; i < world.teammateCount(); i++) {
      Enemy mate = world.teammate(i);
      double dx = mate.body.x() - world.me.x();
      double dy = mate.body.y() - world.me.y();
      double along = dx * east + dy * north;
      double aside = dx * north - dy * east;
      double ticks = (double) (world.tick() - mate.tick()) + along / Physics.bulletSpeed(power);
      double drift =
          ticks * mate.body.velocity() * (mate.body.east() * north - mate.body.north() * east);
      boolean warned = world.team.dodges(mate.name);
      double room = TEAMMATE_ROOM + (warned ? 0 : STRAYING_SPEED * ticks);
      if (along > 0
          && !(warned && ticks > DODGING_TICKS)
          && Math.min(aside, aside + drift) < room
          && Math.max(aside, aside + drift) > -room) {
        return false;
      }
    }
    return true;
  }

  private double turnTo(double headingRadians) {
    return Angles.relative(headingRadians - world.gunHeadingRadians());
  }
}
