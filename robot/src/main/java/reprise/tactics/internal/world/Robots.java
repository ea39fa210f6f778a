package reprise.tactics.internal.world;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import reprise.physics.Physics;
import reprise.turn.BulletEvent;
import reprise.turn.Round;
import reprise.turn.Scan;
import reprise.turn.Turn;

/** The other robots of a round: who lives, who is in sight, and what has changed their energy. */
final class Robots {
  /** Those seen lately. */
  final List<Enemy> enemies = new ArrayList<>();

  final List<Enemy> teammates = new ArrayList<>();

  private final Round round;
  private final Rules rules;

  /** All that have been scanned in this round. */
  private final Map<String, Enemy> known = new HashMap<>();

  private final Set<String> dead = new HashSet<>();
  private int deadTeammates;

  Robots(Round round, Rules rules) {
    this.round = round;
    this.rules = rules;
  }

  /** Takes a scan of a tick, as it is read in a turn, and returns whether it is news. */
  boolean read(Scan scan, long tick, Turn turn, double inactivityDamage) {
    if (isDead(scan.name())) {
      return false;
    }
    Enemy robot = known.get(scan.name());
    if (robot == null) {
      robot = new Enemy(scan.name(), rules, round.width(), round.height());
      known.put(robot.name, robot);
    }
    List<Enemy> side = isTeammate(robot.name) ? teammates : enemies;
    if (!side.contains(robot)) {
      side.add(robot);
    }
    if (robot.tick() >= tick) {
      return false;
    }
    robot.readTick = turn.tick();
    robot.scan(tick, scan, inactivityDamage);
    if (turn.others() > 1) {
      robot.assumeHiddenShot();
    }
    return true;
  }

  /** Takes a bullet that hit us or a teammate, or that one of us fired. */
  void onBullet(BulletEvent bullet) {
    if (bullet.kind() == BulletEvent.Kind.THEIRS_HIT_US) {
      credit(bullet.name(), Rules.HIT_BONUS * bullet.power());
    } else if (bullet.kind() == BulletEvent.Kind.OURS_HIT_ROBOT) {
      credit(bullet.name(), -Physics.bulletDamage(bullet.power()));
    }
  }

  void onCollision(String name) {
    credit(name, -Rules.COLLISION_DAMAGE);
  }

  void bury(String name) {
    enemies.remove(known.get(name));
    teammates.remove(known.get(name));
    dead.add(name);
    deadTeammates += isTeammate(name) ? 1 : 0;
  }

  void forgetLost(long tick) {
    forgetLost(enemies, tick);
    forgetLost(teammates, tick);
  }

  /** The enemies among so many other robots that live. */
  int enemiesAmong(int others) {
    int mates = round.teammates().size() - deadTeammates;
    // A skipped turn drops the news of a death. Then only a teammate in sight is sure to live.
    boolean missedDeath = others + dead.size() < round.others();
    return Math.max(0, others - (missedDeath ? teammates.size() : mates));
  }

  /** The enemy of this name, if it has been seen lately. */
  @Nullable Enemy find(String name) {
    Enemy enemy = known.get(name);
    return enemies.contains(enemy) ? enemy : null;
  }

  boolean isDead(String name) {
    return dead.contains(name);
  }

  /** A sentry is never scanned. */
  boolean isEnemy(String name) {
    return known.containsKey(name) && !isTeammate(name);
  }

  private boolean isTeammate(String name) {
    return round.teammates().contains(name);
  }

  private void credit(String name, double energyChange) {
    Enemy robot = known.get(name);
    if (robot != null) {
      robot.credit(energyChange);
    }
  }

  private static void forgetLost(List<Enemy> robots, long tick) {
    for (int i = robots.size() - 1; i >= 0; i--) {
      if (tick - robots.get(i).tick() > Enemy.LOST_TICKS) {
        robots.remove(i);
      }
    }
  }
}
