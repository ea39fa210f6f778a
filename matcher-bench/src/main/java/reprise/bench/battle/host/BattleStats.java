package reprise.bench.battle.host;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import reprise.bench.battle.RobotResult;
import robocode.BattleResults;
import robocode.control.snapshot.BulletState;
import robocode.control.snapshot.IBulletSnapshot;
import robocode.control.snapshot.IRobotSnapshot;
import robocode.control.snapshot.ITurnSnapshot;

/**
 * Follows each contestant, a robot or a team, through a battle's snapshots and the engine's log.
 */
final class BattleStats {
  private static final class Contestant {
    final String name;
    final ConsoleFaults faults;
    long shots;
    long hits;

    Contestant(String name, ConsoleFaults faults) {
      this.name = name;
      this.faults = faults;
    }
  }

  private static final class Member {
    final Contestant contestant;
    final Pattern logLine;
    double gunHeat;

    Member(String name, Contestant contestant) {
      this.contestant = contestant;
      // Not the tail of a longer name. The engine's progress dots may come before it.
      logLine = Pattern.compile("(?<!\\w)(?<!\\w\\.)" + Pattern.quote(name) + "(.*)");
    }
  }

  private final GcWatch gc;
  private final IntPredicate earnedTimeout;
  private final Map<String, Contestant> contestants = new LinkedHashMap<>();
  private final List<Member> members = new ArrayList<>();
  private final List<String> logBeforeFirstRound = new ArrayList<>();
  private int round;
  private boolean contested;

  /** {@code earnedTimeout} is {@link RobotClocks#earnedTimeout}. */
  BattleStats(GcWatch gc, IntPredicate earnedTimeout) {
    this.gc = gc;
    this.earnedTimeout = earnedTimeout;
  }

  void startRound(ITurnSnapshot start) {
    IRobotSnapshot[] robots = start.getRobots();
    round = start.getRound() + 1;
    contested = true;
    if (members.isEmpty()) {
      for (IRobotSnapshot robot : robots) {
        // A robot in no team has its own name for a team name.
        Contestant contestant =
            contestants.computeIfAbsent(
                robot.getTeamName(), name -> new Contestant(name, new ConsoleFaults(gc)));
        members.add(new Member(robot.getName(), contestant));
      }
      logBeforeFirstRound.forEach(this::readEngineLog);
    }
    for (int i = 0; i < robots.length; i++) {
      members.get(i).gunHeat = robots[i].getGunHeat();
    }
  }

  void endTurn(ITurnSnapshot turn) {
    IRobotSnapshot[] robots = turn.getRobots();
    for (int i = 0; i < robots.length; i++) {
      Member member = members.get(i);
      if (contested && robots[i].getGunHeat() > member.gunHeat) {
        member.contestant.shots++;
      }
      member.gunHeat = robots[i].getGunHeat();
      member.contestant.faults.readConsole(round, robots[i].getOutputStreamSnapshot());
    }
    for (IBulletSnapshot bullet : turn.getBullets()) {
      // A bullet stays in this state while it explodes, and counts frames from the hit.
      if (bullet.getState() == BulletState.HIT_VICTIM && bullet.getFrame() == 0) {
        Contestant owner = members.get(bullet.getOwnerIndex()).contestant;
        if (owner != members.get(bullet.getVictimIndex()).contestant) {
          owner.hits++;
        }
      }
    }
    contested = hasLivingEnemies(robots);
  }

  /** Takes {@link RobotClocks#heldUpTurns} at the end of a round. */
  void addHeldUp(IntToLongFunction heldUpTurns) {
    for (int i = 0; i < members.size(); i++) {
      members.get(i).contestant.faults.addHeldUp(heldUpTurns.applyAsLong(i));
    }
  }

  void readEngineLog(String text) {
    if (members.isEmpty()) {
      logBeforeFirstRound.add(text);
    }
    for (int i = 0; i < members.size(); i++) {
      Member member = members.get(i);
      for (Matcher line = member.logLine.matcher(text); line.find(); ) {
        member.contestant.faults.readEngineLog(round, line.group(1), earnedTimeout.test(i));
      }
    }
  }

  /** Tells whether enemies were left after the latest turn. */
  boolean isContested() {
    return contested;
  }

  int contestants() {
    return contestants.size();
  }

  boolean hasTeams() {
    return members.size() > contestants.size();
  }

  /** Joins the counts to the engine's scores, which come in the same order. */
  List<RobotResult> results(BattleResults[] scores) {
    List<RobotResult> results = new ArrayList<>();
    for (Contestant contestant : contestants.values()) {
      BattleResults score = scores[results.size()];
      results.add(
          new RobotResult(
              contestant.name,
              score.getScore(),
              score.getSurvival(),
              score.getBulletDamage(),
              score.getFirsts(),
              contestant.shots,
              contestant.hits,
              contestant.faults.skipped(),
              contestant.faults.exceptions(),
              contestant.faults.timeouts(),
              contestant.faults.printed()));
    }
    return results;
  }

  private boolean hasLivingEnemies(IRobotSnapshot[] robots) {
    Contestant living = null;
    for (int i = 0; i < robots.length; i++) {
      if (robots[i].getState().isAlive()) {
        if (living != null && living != members.get(i).contestant) {
          return true;
        }
        living = members.get(i).contestant;
      }
    }
    return false;
  }
}
