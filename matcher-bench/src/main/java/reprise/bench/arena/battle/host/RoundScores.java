package reprise.bench.arena.battle.host;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import reprise.bench.arena.battle.RoundResult;
import reprise.bench.arena.battle.RoundResult.Outcome;
import reprise.bench.arena.battle.RoundResult.ScoreParts;
import robocode.control.snapshot.IRobotSnapshot;
import robocode.control.snapshot.IScoreSnapshot;
import robocode.control.snapshot.ITurnSnapshot;

/**
 * Reads a round's result off the growth of the engine's totals. A snapshot's current scores would
 * not do: they go on growing after the round is decided, when they no longer count.
 */
final class RoundScores {
  private IRobotSnapshot[] atStart = {};
  private IRobotSnapshot[] whenDecided = {};
  private IRobotSnapshot[] atEnd = {};
  private int round;
  private int turns;

  void startRound(ITurnSnapshot start) {
    atStart = start.getRobots();
    round = start.getRound() + 1;
  }

  /** {@code contested} tells whether the round was still open when this turn began. */
  void endTurn(ITurnSnapshot turn, boolean contested) {
    atEnd = turn.getRobots();
    whenDecided = contested ? atEnd : whenDecided;
    turns = turn.getTurn();
  }

  RoundResult result() {
    Map<String, Outcome> contestants = new LinkedHashMap<>();
    for (int i = 0; i < atEnd.length; i++) {
      Outcome outcome = outcome(i);
      contestants.merge(outcome.name(), outcome, RoundScores::together);
    }
    return new RoundResult(round, turns, new ArrayList<>(contestants.values()));
  }

  private Outcome outcome(int robot) {
    return new Outcome(
        // A robot in no team has its own name for a team name.
        atEnd[robot].getTeamName(),
        growth(robot, IScoreSnapshot::getTotalFirsts) > 0,
        whenDecided[robot].getEnergy(),
        growth(robot, IScoreSnapshot::getTotalScore),
        new ScoreParts(
            growth(robot, IScoreSnapshot::getTotalSurvivalScore),
            growth(robot, IScoreSnapshot::getTotalLastSurvivorBonus),
            growth(robot, IScoreSnapshot::getTotalBulletDamageScore),
            growth(robot, IScoreSnapshot::getTotalBulletKillBonus),
            growth(robot, IScoreSnapshot::getTotalRammingDamageScore),
            growth(robot, IScoreSnapshot::getTotalRammingKillBonus)));
  }

  private double growth(int robot, ToDoubleFunction<IScoreSnapshot> total) {
    return total.applyAsDouble(atEnd[robot].getScoreSnapshot())
        - total.applyAsDouble(atStart[robot].getScoreSnapshot());
  }

  private static Outcome together(Outcome team, Outcome member) {
    return new Outcome(
        team.name(),
        team.won() || member.won(),
        team.energy() + member.energy(),
        team.score() + member.score(),
        team.parts().plus(member.parts()));
  }
}
