package reprise.tactics.internal.radar;

import java.util.ArrayList;
import java.util.List;
import reprise.internal.Angles;
import reprise.tactics.internal.world.Enemy;
import reprise.tactics.internal.world.Team;
import reprise.tactics.internal.world.World;
import reprise.turn.Turn;

/**
 * Shares the enemies out among a team's radars. Each member works this out from the same reports,
 * so they agree without a word. The cheapest pair of a radar and an enemy is made first.
 */
final class RadarShares {
  /** A radian that the radar has to turn costs as much as this distance, so a lock is kept. */
  private static final double PER_RADIAN = 1000;

  /** An enemy further off than this may leave the radar's reach of 1,200, and costs this more. */
  private static final double FAR = 1120;

  private static final double FAR_COST = 10_000;

  private RadarShares() {}

  /** Returns the enemies that are ours to watch. With radars to spare, that may be none. */
  static List<Enemy> ours(World world) {
    List<Turn> radars = new ArrayList<>();
    radars.add(world.lastTurn());
    for (Team.Member member : world.team.reporting()) {
      if (member.report().sharesRadar) {
        radars.add(member.report().turn);
      }
    }
    int enemies = world.enemyCount();
    List<Enemy> ours = new ArrayList<>();
    if (radars.size() == 1) {
      for (int enemy = 0; enemy < enemies; enemy++) {
        ours.add(world.enemy(enemy));
      }
      return ours;
    }
    int each = (enemies + radars.size() - 1) / radars.size();
    double[] costs = new double[enemies * radars.size()];
    for (int pair = 0; pair < costs.length; pair++) {
      costs[pair] = cost(radars.get(pair / enemies), world.enemy(pair % enemies), each == 1);
    }
    int[] loads = new int[radars.size()];
    boolean[] watched = new boolean[enemies];
    for (int made = 0; made < enemies; made++) {
      int bestRadar = 0;
      int bestEnemy = 0;
      double least = Double.POSITIVE_INFINITY;
      for (int radar = 0; radar < loads.length; radar++) {
        for (int enemy = 0; enemy < enemies && loads[radar] < each; enemy++) {
          if (!watched[enemy] && costs[radar * enemies + enemy] < least) {
            least = costs[radar * enemies + enemy];
            bestRadar = radar;
            bestEnemy = enemy;
          }
        }
      }
      loads[bestRadar]++;
      watched[bestEnemy] = true;
      if (bestRadar == 0) {
        ours.add(world.enemy(bestEnemy));
      }
    }
    return ours;
  }

  /** A radar that sweeps points anywhere, so its heading counts only if it is to lock. */
  private static double cost(Turn radar, Enemy enemy, boolean locks) {
    double distance = enemy.body.distanceTo(radar.x(), radar.y());
    double bearingRadians = Angles.atan2(enemy.body.x() - radar.x(), enemy.body.y() - radar.y());
    double turn = Math.abs(Angles.relative(bearingRadians - radar.radarHeadingRadians()));
    return distance + (distance > FAR ? FAR_COST : 0) + (locks ? PER_RADIAN * turn : 0);
  }
}
