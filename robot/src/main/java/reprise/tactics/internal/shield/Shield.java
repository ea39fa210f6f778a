package reprise.tactics.internal.shield;

import reprise.internal.Angles;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.tactics.internal.steer.Drive;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.Paint;
import reprise.tactics.internal.world.World;
import reprise.turn.BulletEvent;
import reprise.turn.Canvas;
import reprise.turn.Orders;

/**
 * Bullet shielding in one round of a duel: we stand, and shoot the enemy's bullets down with weaker
 * ones until it has spent its energy.
 */
public final class Shield {
  /** We drive out of the sentries' border until this long before the first shot. */
  private static final int BRAKING_TICKS = 7;

  /** No sidestep is this fast. */
  private static final double STANDING_SPEED = 0.9;

  /** Faster guns leave no time to aim between shots, and a failed trial would cost a round. */
  private static final double FASTEST_COOLING = 0.15;

  /** A shot is planned this late, when the most is known. The gun needs as long to turn. */
  private static final int PLANNING_TICKS = 2;

  private final World world;
  private final ShieldRecord record;
  private final Standoff standoff;
  private final ForetoldShots shots = new ForetoldShots();
  private final Interception interception = new Interception();
  private final Drive drive = new Drive();

  // The enemy in the last three ticks.
  private final Body fired = new Body();
  private final Body aimed = new Body();
  private final Body before = new Body();

  private boolean raised;
  private boolean leaving;
  private double sidestep;
  private long actedTick = -2;
  private ForetoldShot target = new ForetoldShot();

  /** Starts a round. */
  public Shield(World world, ShieldRecord record) {
    this.world = world;
    this.record = record;
    standoff = new Standoff(world, record);
    record.onRound(world);
    raised =
        world.round.others() == 1
            && world.rules.hasClassicBulletCollisions()
            && world.rules.coolingRate <= FASTEST_COOLING
            && record.pays();
  }

  /** Takes each tick. Once the shield is lowered, it stays so for the round. */
  public void watch() {
    if (!raised) {
      return;
    }
    for (BulletEvent bullet : world.foundBullets()) {
      learn(bullet);
    }
    double speedBefore = Math.abs(world.trail.at(world.tick() - 1).velocity());
    if (actedTick == world.tick() - 1
        && Math.abs(world.me.velocity()) > Math.max(speedBefore, STANDING_SPEED)) {
      // The robot's own code has driven off.
      record.fail();
    }
    Enemy enemy = world.duellist();
    if (enemy != null) {
      record.meet(enemy.name, world);
    }
    raised = record.pays() && (enemy == null || holds(enemy));
    if (enemy != null && enemy.tick() == world.tick()) {
      leaving =
          !shots.hasBegun() && world.tick() < enemy.coolTick() - BRAKING_TICKS && isInBorder();
      if (enemy.firedPower() > 0) {
        shots
            .add()
            .foretell(
                enemy.name, world.tick() - 1, before, aimed, fired, world.me, enemy.firedPower());
      }
      before.copyFrom(aimed);
      aimed.copyFrom(fired);
      fired.copyFrom(enemy.body);
    }
  }

  /** Whether we stand behind the shield in this tick. */
  public boolean isRaised() {
    return raised && !leaving && world.duellist() != null;
  }

  /**
   * Whether the shield has the gun too. It gives it up to finish a spent enemy, but still stands: a
   * gun that had seen us move would no longer fire head-on.
   */
  public boolean hasGun() {
    if (!isRaised()) {
      return false;
    }
    Enemy enemy = world.enemy(0);
    boolean spent = enemy.energy() == 0 || standoff.isSilent(enemy);
    return !spent || shots.isFlying();
  }

  /** Gives this tick's orders to the body, and to the gun if the shield has that. */
  public void act(Orders orders) {
    actedTick = world.tick();
    Enemy enemy = world.enemy(0);
    while (interception.tick < world.tick() && world.ticksToCool() <= PLANNING_TICKS) {
      ForetoldShot shot = shots.waiting(world.tick());
      if (shot == null) {
        break;
      }
      plan(shot, enemy);
    }
    double gunRadians = enemy.bearingRadiansFrom(world.me);
    drive.stop();
    if (interception.tick < world.tick()) {
      drive.steer(world.me, Math.cos(gunRadians), -Math.sin(gunRadians), 0);
      if (!shots.hasBegun()) {
        drive.velocity = Sidestep.opening(world.me, enemy.body, enemy.coolTick() - world.tick());
      }
    } else if (interception.tick > world.tick()) {
      gunRadians = interception.headingRadians;
      drive.velocity = interception.tick == world.tick() + 1 ? sidestep : 0;
    } else {
      drive.velocity = -sidestep;
      if (world.energy() > 2 * interception.power && world.ticksToCool() == 0) {
        orders.fire(interception.power);
        world.onFired(interception.power);
        target.tried = true;
      }
    }
    orders.drive(drive.velocity, drive.turnRadians);
    if (hasGun()) {
      orders.turnGun(Angles.relative(gunRadians - world.gunHeadingRadians()));
    }
  }

  /** Paints a ring around us, and where the newest bullet is to be shot down. */
  public void paint(Canvas canvas) {
    if (isRaised()) {
      canvas.setColor(Paint.CYAN);
      canvas.circle(world.me.x(), world.me.y(), 2 * Physics.HALF_WIDTH);
      if (interception.tick > 0) {
        canvas.line(world.me.x(), world.me.y(), interception.x, interception.y);
      }
    }
  }

  private boolean holds(Enemy enemy) {
    boolean armed = world.tick() >= enemy.coolTick() - 2 || shots.hasBegun();
    return standoff.holds(enemy, armed) && !(armed && isInBorder());
  }

  private boolean isInBorder() {
    return world.me.wallDistance() < world.turn().sentryBorder();
  }

  /** Plans to shoot a bullet down, or gives it up. One that we have missed gets another try. */
  private void plan(ForetoldShot shot, Enemy enemy) {
    if (shot.tried) {
      record.reader.doubt(shot);
    }
    Body me = world.me;
    double headingRadians = record.reader.headingRadians(shot);
    sidestep = Sidestep.of(me, shot, headingRadians, record.reader.errorRadians());
    interception.plan(
        shot,
        headingRadians,
        me.x() + sidestep * me.east(),
        me.y() + sidestep * me.north(),
        world.tick() + Math.max(1, world.ticksToCool()),
        world.rules.reloadTicks(shot.power) > world.rules.reloadTicks(Physics.MIN_POWER) + 1,
        Standoff.THRIFT * shot.power * Math.min(1, world.energy() / (enemy.energy() + shot.power)));
    shot.flying = interception.tick > world.tick();
    shot.meetTick = interception.meetTick;
    shot.triedRadians = headingRadians;
    shot.tried = false;
    target = shot;
  }

  /** A bullet whose shot we did not see says nothing of the gun, though its damage counts. */
  private void learn(BulletEvent bullet) {
    boolean hit = bullet.kind() == BulletEvent.Kind.THEIRS_HIT_US;
    ForetoldShot shot = shots.of(bullet, world.tick());
    boolean explained = true;
    if (shot != null) {
      shot.flying = false;
      explained = record.reader.learn(shot, bullet.headingRadians(), hit);
    }
    if (hit) {
      record.onHit(Physics.bulletDamage(bullet.power()), explained);
    } else if (shot != null) {
      record.onInterception();
    }
  }
}
