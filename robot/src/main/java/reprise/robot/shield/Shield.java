package reprise.robot.shield;

import java.awt.Color;
import java.awt.Graphics2D;
import reprise.physics.Body;
import reprise.physics.Physics;
import reprise.robot.steer.Order;
import reprise.robot.steer.Wheels;
import reprise.robot.world.Enemy;
import reprise.robot.world.TrackedBullet;
import reprise.robot.world.World;
import robocode.AdvancedRobot;
import robocode.util.Utils;

/**
 * Bullet shielding in one round of a duel: we stand, and shoot the enemy's bullets down with weaker
 * ones until it has spent its energy.
 */
public final class Shield {
  /** Nearer than this, a bullet arrives before it can be shot down. */
  private static final double LEAST_DISTANCE = 110;

  /** If we start this near, we drive off to that distance before the first shot. */
  private static final double CRAMPED = 140;

  private static final double ROOMY = 220;
  private static final int BRAKING_TICKS = 7;

  /** An enemy that is this near and comes at us this fast is ramming. */
  private static final double RAMMING_DISTANCE = 220;

  private static final double RAMMING_SPEED = 7.5;

  /** We wait this long for an enemy whose gun is cool. */
  private static final int PATIENCE_TICKS = 40;

  /** An enemy with less energy than this has done what we wanted, whatever it does next. */
  private static final double SPENT = 15;

  /** We spend at most this part of what the enemy does, or it would outlast us. */
  private static final double THRIFT = 0.7;

  /** Faster guns leave no time to aim between shots, and a failed trial would cost a round. */
  private static final double FASTEST_COOLING = 0.15;

  /** A shot is planned this late, when the most is known. The gun needs as long to turn. */
  private static final int PLANNING_TICKS = 2;

  private final World world;
  private final Trial trial;
  private final Volley volley = new Volley();
  private final Interception interception = new Interception();
  private final Order order = new Order();

  // The enemy in the last two ticks.
  private final Body fired = new Body();
  private final Body aimed = new Body();

  private boolean raised;
  private boolean leaving;
  private double sidestep;
  private ForetoldShot target = new ForetoldShot();

  /** Starts a round. */
  public Shield(World world, Trial trial) {
    this.world = world;
    this.trial = trial;
    raised = world.others == 1 && world.coolingRate <= FASTEST_COOLING && !trial.hasFailed();
    trial.onRound();
  }

  /** Takes each tick. Once the shield is lowered, it stays so for the round. */
  public void watch() {
    if (!raised) {
      return;
    }
    for (int i = 0; i < world.foundBulletCount; i++) {
      learn(world.foundBullets[i]);
    }
    Enemy enemy = world.duellist();
    raised = !trial.hasFailed() && (enemy == null || holds(enemy));
    if (enemy != null && enemy.tick == world.tick) {
      leaving =
          !volley.hasBegun()
              && world.tick < enemy.coolTick - BRAKING_TICKS
              && enemy.distanceFrom(world.me) < (leaving ? ROOMY : CRAMPED);
      if (enemy.firedPower > 0) {
        volley.add().set(world.tick - 1, aimed, fired, world.me, enemy.firedPower);
      }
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
    boolean spent = enemy.energy == 0 || isSilent(enemy);
    return !spent || volley.isFlying();
  }

  /** Gives this tick's orders, and returns where we stand. */
  public Body act(AdvancedRobot robot) {
    Enemy enemy = world.enemy(0);
    while (interception.tick < world.tick && world.ticksToCool() <= PLANNING_TICKS) {
      ForetoldShot shot = volley.waiting(world.tick);
      if (shot == null) {
        break;
      }
      plan(shot, enemy);
    }
    double gunRadians = enemy.bearingRadiansFrom(world.me);
    order.stop();
    if (interception.tick < world.tick) {
      order.steer(world.me, Math.cos(gunRadians), -Math.sin(gunRadians), 0);
    } else if (interception.tick > world.tick) {
      gunRadians = interception.headingRadians;
      order.velocity = interception.tick == world.tick + 1 ? sidestep : 0;
    } else {
      order.velocity = -sidestep;
      if (world.energy > 2 * interception.power
          && robot.setFireBullet(interception.power) != null) {
        world.onFired(world.gunHeadingRadians, interception.power);
        target.tried = true;
      }
    }
    Wheels.drive(robot, order);
    robot.setTurnGunRightRadians(Utils.normalRelativeAngle(gunRadians - world.gunHeadingRadians));
    return world.me;
  }

  /** Paints a ring around us, and where the newest bullet is to be shot down. */
  public void paint(Graphics2D graphics) {
    if (isRaised()) {
      int x = (int) world.me.x();
      int y = (int) world.me.y();
      int radius = (int) (2 * Physics.HALF_WIDTH);
      graphics.setColor(Color.CYAN);
      graphics.drawOval(x - radius, y - radius, 2 * radius, 2 * radius);
      if (interception.tick > 0) {
        graphics.drawLine(x, y, (int) interception.x, (int) interception.y);
      }
    }
  }

  private boolean holds(Enemy enemy) {
    double distance = enemy.distanceFrom(world.me);
    boolean armed = world.tick >= enemy.coolTick - 2 || volley.hasBegun();
    boolean comes = enemy.body.advancingVelocity(world.me.x(), world.me.y()) > RAMMING_SPEED;
    boolean near = armed && distance < (comes ? RAMMING_DISTANCE : LEAST_DISTANCE);
    boolean outlasts =
        THRIFT * enemy.lastPower < Physics.MIN_POWER && enemy.energy + SPENT > world.energy;
    boolean ends =
        (near && enemy.energy > 0) || outlasts || (isSilent(enemy) && enemy.energy > SPENT);
    if (ends && enemy.energy > SPENT) {
      trial.onRetreat();
    }
    return !ends;
  }

  private boolean isSilent(Enemy enemy) {
    return world.tick > enemy.coolTick + PATIENCE_TICKS;
  }

  /** Plans to shoot a bullet down, or gives it up. One that we have missed gets another try. */
  private void plan(ForetoldShot shot, Enemy enemy) {
    if (shot.tried) {
      trial.reader.doubt(shot);
    }
    Body me = world.me;
    double headingRadians = trial.reader.headingRadians(shot);
    sidestep = Sidestep.of(me, shot, headingRadians, trial.reader.errorRadians());
    interception.plan(
        shot,
        headingRadians,
        me.x() + sidestep * me.east(),
        me.y() + sidestep * me.north(),
        world.tick + Math.max(1, world.ticksToCool()),
        THRIFT * shot.power * Math.min(1, world.energy / (enemy.energy + shot.power)));
    shot.flying = interception.tick > world.tick;
    shot.meetTick = interception.meetTick;
    shot.triedRadians = headingRadians;
    shot.tried = false;
    target = shot;
  }

  private void learn(TrackedBullet bullet) {
    ForetoldShot nearest = volley.of(bullet);
    nearest.flying = false;
    boolean explained =
        trial.reader.learn(nearest, Math.atan2(bullet.east, bullet.north), bullet.hit);
    if (bullet.hit) {
      trial.onHit(Physics.bulletDamage(bullet.power), explained);
    } else {
      trial.onInterception();
    }
  }
}
