package reprise.bench.arena.challenge;

import org.apache.commons.math3.util.ArithmeticUtils;

/**
 * One of the parts into which a command's battles are dealt, to be fought on separate machines.
 *
 * @param number from 1 to {@code count}
 */
public record Shard(int number, int count) {
  /** Tells whether the piece of work at this position, from 0, falls to this shard. */
  public boolean takes(int position) {
    return position % count == number - 1;
  }

  /**
   * Deals out seasons of line-ups in turn. It skips a shard whenever the deal would repeat itself,
   * so that each line-up meets every machine. Both positions count from 0.
   */
  boolean takes(int lineup, int lineups, int season) {
    int period = count / ArithmeticUtils.gcd(count, lineups);
    return takes(season * lineups + lineup + season / period);
  }

  /** Says that this shard has saved its battles. */
  public ShardReport report(long battles, SavedBattles saved) {
    return new ShardReport(number, count, battles, saved.directory().toString());
  }
}
