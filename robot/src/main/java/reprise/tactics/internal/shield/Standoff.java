package reprise.tactics.internal.shield;

import reprise.physics.Physics;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;

/**
 * Whether the enemy lets us stand through a round: it keeps its distance, and spends its energy.
 */
final class Standoff {
  /** We spend at most this part of what the enemy does, or it would outlast us. */
  static final double THRIFT = 0.7;

  /** Nearer than this, a bullet arrives before it can be shot down. */
  private static final double LEAST_DISTANCE = 95;

  /**
   * A round that starts this near is fought in the open. Driving off and then standing would be
   * worse: a pattern matcher replays that drive at us, in this round and the next.
   */
  private static final double CRAMPED = 110;

  /** An enemy that is this near and comes at us this fast is ramming. */
  private static final double RAMMING_DISTANCE = 220;

  private static final double RAMMING_SPEED = 7.5;

  /** By this tick, the robots no longer stand where they happened to start. */
  private static final int OPENING_TICKS = 60;

  /** We wait this long for an enemy whose gun is cool. */
  private static final int PATIENCE_TICKS = 40;

  /** An enemy with less energy than this has done what we wanted, whatever it does next. */
  private static final double SPENT = 15;

  /** So many shots in a row that are as weak as ours show that it saves its energy. */
  private static final int WEAK_SHOTS = 6;

  private final World world;
  private final ShieldRecord record;
  private double firstDistance = Double.NaN;
  private int weakShots;

  Standoff(World world, ShieldRecord record) {
    this.world = world;
    this.record = record;
  }

  /** Takes a tick, in which the enemy can fire or not yet, and returns whether we can stand on. */
  boolean holds(Enemy enemy, boolean armed) {
    double distance = enemy.distanceFrom(world.me);
    if (Double.isNaN(firstDistance)) {
      firstDistance = distance;
      record.onStart(distance < RAMMING_DISTANCE);
    }
    if (enemy.tick() == world.tick() && enemy.firedPower() > 0) {
      weakShots = THRIFT * enemy.firedPower() < Physics.MIN_POWER ? weakShots + 1 : 0;
    }
    record.hasHeld |= enemy.energy() < SPENT && record.proven();
    boolean rams = enemy.body.advancingVelocity(world.me.x(), world.me.y()) > RAMMING_SPEED;
    boolean near = armed && distance < (rams ? RAMMING_DISTANCE : LEAST_DISTANCE);
    boolean outlasts = weakShots >= WEAK_SHOTS && enemy.energy() + SPENT > world.energy();
    boolean ends =
        (near && enemy.energy() > 0) || outlasts || (isSilent(enemy) && enemy.energy() > SPENT);
    if (ends && enemy.energy() > SPENT) {
      record.onRetreat(world.tick() <= OPENING_TICKS, near && !rams);
    }
    return !ends && firstDistance > CRAMPED;
  }

  /** Whether it has stopped firing. */
  boolean isSilent(Enemy enemy) {
    return world.tick() > enemy.coolTick() + PATIENCE_TICKS;
  }
}
