package reprise.bench.arena.challenge;

import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import reprise.bench.arena.battle.BattleSetup;
import reprise.bench.arena.battle.Robot;

/**
 * One battle of a challenge, whether fought yet or not.
 *
 * @param robots the challenger, then its opponents
 * @param fingerprint {@link reprise.bench.arena.battle.Engine#fingerprint}
 * @param season from 1
 * @param runSeed the seed of the whole run, if it has one
 */
public record PlannedBattle(
    List<Robot> robots, BattleSetup setup, String fingerprint, int season, @Nullable Long runSeed) {
  /** Returns what every command that plans this battle calls it. */
  public String key() {
    return fingerprint + "-" + season + (runSeed == null ? "" : "-seed" + runSeed);
  }

  /**
   * Derives this battle's seed from the run's, the opponents and the season. The challenger has no
   * part in it, so two challengers get the same starting places. Saved battles rely on this rule.
   */
  public @Nullable Long seed() {
    if (runSeed == null) {
      return null;
    }
    byte[] digest = DigestUtils.sha256(runSeed + "/" + season + "/" + opponents(robots));
    return ByteBuffer.wrap(digest).getLong() >>> 16; // Exact as a double, for readers of JSON.
  }

  String describe() {
    return robots.get(0).name() + " against " + opponents(robots) + ", season " + season;
  }

  static String opponents(List<Robot> robots) {
    return robots.stream().skip(1).map(Robot::name).collect(joining(", "));
  }
}
