package reprise.bench.speed.jmh;

import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;
import reprise.bench.speed.fork.ThreadMeter;
import reprise.bench.speed.turn.RecordedBattle;
import reprise.bench.speed.turn.TurnReplay;

/**
 * What does the pilot's whole turn cost once it is compiled? An iteration is one recorded battle,
 * which is the same work every time. So the least time that each turn has taken in any iteration is
 * that turn's own cost, free of the machine's pauses, and the most of those is the worst turn.
 */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class TurnBenchmark {
  /** A pilot at the start of a battle. */
  @State(Scope.Thread)
  public static class Battle {
    @Param("DUEL")
    public RecordedBattle battle;

    private TurnReplay replay;
    private long[] leastNanos;

    @Setup
    public void read() throws IOException {
      replay = new TurnReplay(battle.read());
      leastNanos = new long[replay.turns()];
      Arrays.fill(leastNanos, Long.MAX_VALUE);
    }

    @TearDown(Level.Iteration)
    public void restart() {
      replay.restart();
    }
  }

  /** What an iteration reports beside its time. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Counts {
    public long turns;
    public long allocatedBytes;
    public long worstNanos;
  }

  @Benchmark
  public void play(Battle battle, Counts counts, Blackhole orders) {
    long bytesBefore = ThreadMeter.allocatedBytes();
    long[] leastNanos = battle.leastNanos;
    long worstNanos = 0;
    long start = System.nanoTime();
    for (int turn = 0; turn < leastNanos.length; turn++) {
      orders.consume(battle.replay.playTurn());
      long end = System.nanoTime();
      leastNanos[turn] = Math.min(leastNanos[turn], end - start);
      worstNanos = Math.max(worstNanos, leastNanos[turn]);
      start = end;
    }
    counts.allocatedBytes = ThreadMeter.allocatedBytes() - bytesBefore;
    counts.turns = leastNanos.length;
    counts.worstNanos = worstNanos;
  }
}
