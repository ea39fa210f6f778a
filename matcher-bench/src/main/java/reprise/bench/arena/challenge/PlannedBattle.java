package reprise.bench.arena.challenge;

import static java.util.stream.Collectors.joining;

import java.util.List;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.battle.Robot;

/**
 * One battle of a challenge, whether fought yet or not.
 *
 * @param robots the challenger, then its opponents
 * @param fingerprint {@link reprise.bench.arena.battle.Engine#fingerprint}
 * @param season from 1
 */
record PlannedBattle(List<Robot> robots, BattleSetup setup, String fingerprint, int season) {
  /** Returns what every command that plans this battle calls it. */
  String key() {
    return fingerprint + "-" + season;
  }

  String describe() {
    String opponents = robots.stream().skip(1).map(Robot::name).collect(joining(", "));
    return robots.get(0).name() + " against " + opponents + ", season " + season;
  }
}
