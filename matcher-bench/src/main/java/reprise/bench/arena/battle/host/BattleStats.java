package reprise.bench.arena.battle.host;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import reprise.bench.arena.battle.MemberResult;
import reprise.bench.arena.battle.RobotResult;
import reprise.bench.arena.battle.host.reflect.Internals;
import reprise.bench.arena.battle.host.reflect.RobotThreads;
import robocode.BattleResults;
import robocode.Rules;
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
    final RobotConsole console;
    final IncidentTally exceptions = new IncidentTally();
    final IncidentTally timeouts = new IncidentTally();
    final TurnTally turns = new TurnTally();

    Contestant(String name, RobotConsole console) {
      this.name = name;
      this.console = console;
    }
  }

  private static final class Member {
    final String name;
    final Contestant contestant;
    final RobotFaults faults;
    final boolean sentry;
    double gunHeat;
    long shots;
    long hits;
    long friendlyHits;
    double friendlyDamage;
    long friendlyHitsTaken;

    Member(String name, boolean sentry, RobotThreads threads, Contestant contestant) {
      this.name = name;
      this.sentry = sentry;
      this.contestant = contestant;
      faults = new RobotFaults(name, threads, contestant.exceptions, contestant.timeouts);
    }

    /** A sentry is nobody's enemy. */
    void hit(Member victim, double power) {
      if (victim.contestant == contestant) {
        friendlyHits++;
        friendlyDamage += Rules.getBulletDamage(power);
        victim.friendlyHitsTaken++;
      } else if (!victim.sentry) {
        hits++;
      }
    }

    MemberResult result() {
      return new MemberResult(name, shots, hits, friendlyHits, friendlyDamage, friendlyHitsTaken);
    }
  }

  private record BulletKey(int owner, int id) {
    BulletKey(IBulletSnapshot bullet) {
      this(bullet.getOwnerIndex(), bullet.getBulletId());
    }
  }

  private final GcWatch gc;
  private final IntPredicate earnedTimeout;
  private final Map<String, Contestant> contestants = new LinkedHashMap<>();
  private final List<Member> members = new CopyOnWriteArrayList<>();
  private Set<BulletKey> flyingWhenDecided = Set.of();
  private int round;
  private boolean contested;

  /** {@code earnedTimeout} is {@link RobotClocks#earnedTimeout}. */
  BattleStats(GcWatch gc, IntPredicate earnedTimeout) {
    this.gc = gc;
    this.earnedTimeout = earnedTimeout;
  }

  /** Adds the {@code RobotPeer} of the snapshots' next robot. */
  void addRobot(Internals peer, RobotThreads threads) {
    // A robot in no team has its own name for a team name.
    String teamName = String.valueOf(peer.call("getTeamName"));
    Contestant contestant =
        contestants.computeIfAbsent(teamName, team -> new Contestant(team, new RobotConsole(gc)));
    threads.timeTurns(contestant.turns);
    // A snapshot has this method too, but the engine never sets its value.
    boolean sentry = peer.is("isSentryRobot");
    members.add(new Member(String.valueOf(peer.call("getName")), sentry, threads, contestant));
  }

  void startRound(ITurnSnapshot start) {
    IRobotSnapshot[] robots = start.getRobots();
    round = start.getRound() + 1;
    contested = true;
    for (int i = 0; i < robots.length; i++) {
      members.get(i).gunHeat = robots[i].getGunHeat();
    }
  }

  void endTurn(ITurnSnapshot turn) {
    IRobotSnapshot[] robots = turn.getRobots();
    for (int i = 0; i < robots.length; i++) {
      Member member = members.get(i);
      if (contested && robots[i].getGunHeat() > member.gunHeat) {
        member.shots++;
      }
      member.gunHeat = robots[i].getGunHeat();
      member.contestant.console.read(round, robots[i].getOutputStreamSnapshot());
      member.faults.collect(round);
    }
    for (IBulletSnapshot bullet : turn.getBullets()) {
      if (isCountedHit(bullet)) {
        members
            .get(bullet.getOwnerIndex())
            .hit(members.get(bullet.getVictimIndex()), bullet.getPower());
      }
    }
    if (contested && isDecided(robots)) {
      contested = false;
      flyingWhenDecided =
          Arrays.stream(turn.getBullets()).map(BulletKey::new).collect(Collectors.toSet());
    }
  }

  /** Takes one of {@link RobotClocks.UnreportedSkips}. */
  void addSkipped(int robot, int turn) {
    members.get(robot).contestant.console.addSkipped(round, turn);
  }

  /** Takes {@link RobotClocks#heldUpTurns} at the end of a round. */
  void addHeldUp(IntToLongFunction heldUpTurns) {
    for (int i = 0; i < members.size(); i++) {
      members.get(i).contestant.console.addHeldUp(heldUpTurns.applyAsLong(i));
    }
  }

  /** The log of a round's start comes before {@link #startRound}, so it brings its own round. */
  void readEngineLog(int loggedRound, String text) {
    for (int i = 0; i < members.size(); i++) {
      int robot = i;
      members.get(i).faults.readLog(loggedRound, text, () -> earnedTimeout.test(robot));
    }
  }

  /** Unlike the other methods, this may be called on any thread. */
  void forEachRobot(Consumer<RobotFaults> action) {
    for (Member member : members) {
      action.accept(member.faults);
    }
  }

  /** Tells whether the round was still open after the latest turn. */
  boolean isContested() {
    return contested;
  }

  /** See {@link RobotFaults#taintedJvm}. */
  boolean taintedJvm() {
    return members.stream().anyMatch(member -> member.faults.taintedJvm());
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
      List<MemberResult> own =
          members.stream()
              .filter(member -> member.contestant == contestant)
              .map(Member::result)
              .toList();
      boolean team = !own.get(0).name().equals(contestant.name);
      results.add(
          new RobotResult(
              contestant.name,
              score.getScore(),
              score.getSurvival(),
              score.getBulletDamage(),
              score.getFirsts(),
              own.stream().mapToLong(MemberResult::shots).sum(),
              own.stream().mapToLong(MemberResult::hits).sum(),
              contestant.console.skipped(),
              contestant.exceptions.incidents(),
              contestant.timeouts.incidents(),
              contestant.console.printed(),
              contestant.turns.times(),
              team ? own : List.of()));
    }
    return results;
  }

  /** Tells whether a counted shot has hit a robot in this turn. */
  private boolean isCountedHit(IBulletSnapshot bullet) {
    // A bullet stays in this state while it explodes, and counts frames from the hit. The engine
    // shows what a leader's death costs each teammate as a hit too, of a power that no gun has.
    return bullet.getState() == BulletState.HIT_VICTIM
        && bullet.getFrame() == 0
        && bullet.getPower() <= Rules.MAX_BULLET_POWER
        && (contested || flyingWhenDecided.contains(new BulletKey(bullet)));
  }

  /** The rule of {@code Battle.oneTeamRemaining}: one robot but for sentries, or one team alone. */
  private boolean isDecided(IRobotSnapshot[] robots) {
    Contestant living = null;
    boolean severalSides = false;
    int participants = 0;
    for (int i = 0; i < robots.length; i++) {
      if (robots[i].getState().isAlive()) {
        severalSides |= living != null && living != members.get(i).contestant;
        living = members.get(i).contestant;
        participants += members.get(i).sentry ? 0 : 1;
      }
    }
    return participants <= 1 || !severalSides;
  }
}
