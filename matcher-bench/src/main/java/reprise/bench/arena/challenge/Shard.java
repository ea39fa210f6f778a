package reprise.bench.arena.challenge;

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

  /** Says that this shard has saved its battles. */
  public ShardReport report(long battles, SavedBattles saved) {
    return new ShardReport(number, count, battles, saved.directory().toString());
  }
}
