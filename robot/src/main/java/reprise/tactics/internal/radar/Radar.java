package reprise.tactics.internal.radar;

import reprise.internal.Angles;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;
import reprise.turn.Orders;

/**
 * Spins until every robot is found. Then it sweeps just past the one enemy of a duel, and in a
 * melee turns towards whichever has gone unseen for longest, so it skips an empty half of the sky.
 */
public final class Radar {
  /** Wide enough for one tick of both robots' movement at any distance: 17 degrees. */
  private static final double OVERSHOOT_RADIANS = 0.3;

  /** One turn of the radar. An enemy that has gone unseen for longer has slipped past it. */
  private static final int SPIN_TICKS = 8;

  private final World world;
  private double direction = 1;

  /** Starts a round. */
  public Radar(World world) {
    this.world = world;
  }

  /** Gives this tick's order. */
  public void sweep(Orders orders) {
    double turn = turnRadians(world, world.turn().radarHeadingRadians(), direction);
    direction = Math.copySign(1, turn);
    orders.turnRadar(turn);
  }

  /** The turn for a radar that last turned in this direction, +1 being clockwise. */
  static double turnRadians(World world, double headingRadians, double direction) {
    int others = world.turn().others();
    int seen = world.enemyCount() + world.teammateCount();
    Enemy oldest = null;
    for (int i = 0; i < seen; i++) {
      Enemy robot =
          i < world.enemyCount() ? world.enemy(i) : world.teammate(i - world.enemyCount());
      oldest = oldest == null || robot.tick() < oldest.tick() ? robot : oldest;
    }
    if (oldest == null
        || seen < others
        || world.tick() - oldest.tick() > (others == 1 ? 0 : SPIN_TICKS)) {
      return direction * Math.PI;
    }
    double turn = Angles.relative(oldest.bearingRadiansFrom(world.me) - headingRadians);
    return others == 1
        ? turn + Math.copySign(OVERSHOOT_RADIANS, turn)
        : Math.copySign(Math.PI, turn);
  }
}
