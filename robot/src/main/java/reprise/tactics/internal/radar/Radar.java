package reprise.tactics.internal.radar;

import java.util.List;
import reprise.internal.Angles;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.World;
import reprise.turn.Orders;
import reprise.turn.Scan;

/**
 * Spins until every robot is found. With one robot to watch, it then sweeps just past that. With
 * more, it turns towards whichever has gone unseen for longest, so it skips an empty half of the
 * sky. In a team it watches its {@link RadarShares share} of the enemies, and silent teammates.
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
    if (world.enemyCount() + world.teammateCount() < Math.max(1, world.turn().others())) {
      return direction * Math.PI;
    }
    List<Enemy> watched = watched(world);
    Enemy oldest = watched.get(0);
    for (Enemy robot : watched) {
      oldest = unseenTicks(world, robot) > unseenTicks(world, oldest) ? robot : oldest;
    }
    if (unseenTicks(world, oldest) > (world.turn().others() == 1 ? 0 : SPIN_TICKS)) {
      return direction * Math.PI;
    }
    double turn = Angles.relative(oldest.bearingRadiansFrom(world.me) - headingRadians);
    return watched.size() == 1
        ? turn + Math.copySign(OVERSHOOT_RADIANS, turn)
        : Math.copySign(Math.PI, turn);
  }

  /** The robots to watch. If none falls to us, one that another radar has too. */
  private static List<Enemy> watched(World world) {
    List<Enemy> watched = RadarShares.ours(world);
    for (int i = 0; i < world.teammateCount(); i++) {
      if (!world.team.reports(world.teammate(i).name)) {
        watched.add(world.teammate(i));
      }
    }
    if (watched.isEmpty()) {
      Enemy nearest = world.nearest();
      watched.add(nearest == null ? world.teammate(0) : nearest);
    }
    return watched;
  }

  /** In a team, the world has yet to read this tick's scans. */
  private static long unseenTicks(World world, Enemy robot) {
    for (Scan scan : world.turn().scans()) {
      if (scan.name().equals(robot.name)) {
        return 0;
      }
    }
    return world.tick() - robot.tick();
  }
}
