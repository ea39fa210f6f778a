package reprise.bench.arena.battle.host;

import reprise.bench.arena.battle.TurnTimes;
import reprise.bench.arena.battle.host.reflect.TurnMeter;

/**
 * Sums up the timed turns of one robot or team, in fixed memory. Robots' threads call it within
 * their turns, so it allocates nothing. The engine's class path has no library of histograms.
 */
final class TurnTally implements TurnMeter.Listener {
  private final Clock cpu = new Clock();
  private final Clock wall = new Clock();
  private long turns;

  @Override
  public synchronized void started(long cpuNanos, long wallNanos) {
    cpu.longestStartNanos = Math.max(cpu.longestStartNanos, cpuNanos);
    wall.longestStartNanos = Math.max(wall.longestStartNanos, wallNanos);
  }

  @Override
  public synchronized void turnTaken(int round, int turn, long cpuNanos, long wallNanos) {
    turns++;
    cpu.add(round, turn, cpuNanos);
    wall.add(round, turn, wallNanos);
  }

  synchronized TurnTimes times() {
    return new TurnTimes(turns, cpu.summary(turns), wall.summary(turns));
  }

  private static final class Clock {
    /** Each doubling of a time is cut into 128 buckets, so a bucket is under 1 % wide. */
    private static final int BUCKET_BITS = 7;

    private static final int ONE_IN_A_THOUSAND = 1000;

    private final long[] counts = new long[Long.SIZE << BUCKET_BITS];
    private final Longest worst = new Longest();
    private final Longest worstAfterFirst = new Longest();
    private long totalNanos;
    private long longestStartNanos;

    void add(int round, int turn, long nanos) {
      int shift = Math.max(0, Long.SIZE - 1 - Long.numberOfLeadingZeros(nanos) - BUCKET_BITS);
      counts[(shift << BUCKET_BITS) + (int) (nanos >> shift)]++;
      totalNanos += nanos;
      worst.offer(round, turn, nanos);
      if (turn > 1) {
        worstAfterFirst.offer(round, turn, nanos);
      }
    }

    TurnTimes.Clock summary(long turns) {
      return new TurnTimes.Clock(
          totalNanos / Math.max(1, turns),
          Math.min(worst.nanos, exceededBy(turns / ONE_IN_A_THOUSAND)),
          worst.summary(),
          worstAfterFirst.summary(),
          longestStartNanos);
    }

    /** Returns the top of the lowest bucket that has at most so many turns above it. */
    private long exceededBy(long turns) {
      int bucket = counts.length - 1;
      long above = 0;
      while (bucket > 0 && above + counts[bucket] <= turns) {
        above += counts[bucket--];
      }
      int shift = Math.max(0, (bucket >> BUCKET_BITS) - 1);
      return ((bucket + 1L - ((long) shift << BUCKET_BITS)) << shift) - 1;
    }
  }

  private static final class Longest {
    private long nanos;
    private int round;
    private int turn;

    void offer(int round, int turn, long nanos) {
      if (nanos > this.nanos) {
        this.nanos = nanos;
        this.round = round;
        this.turn = turn;
      }
    }

    TurnTimes.Worst summary() {
      return new TurnTimes.Worst(nanos, round, turn);
    }
  }
}
