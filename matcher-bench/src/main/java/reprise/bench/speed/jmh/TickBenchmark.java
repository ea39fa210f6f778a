package reprise.bench.speed.jmh;

import java.io.IOException;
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
import reprise.bench.speed.fork.ThreadMeter;
import reprise.bench.speed.peers.Contestant;
import reprise.bench.speed.peers.ContestantKind;
import reprise.bench.speed.workload.Case;
import reprise.bench.speed.workload.Feed;
import reprise.bench.speed.workload.Input;

/**
 * What does a tick cost once the log is full? A tick appends a frame, which evicts one, and
 * searches. A growing log has no steady state to measure.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class TickBenchmark {
  /** A contestant whose log is full, and the frames still to come. */
  @State(Scope.Thread)
  public static class FullLog {
    @Param("naive")
    public String matcher;

    @Param("30000")
    public int frames;

    @Param("16")
    public int window;

    @Param("1")
    public int k;

    @Param("RECORDING")
    public Input input;

    private Feed feed;
    private Contestant contestant;

    @Setup
    public void fill() throws IOException {
      Case of = new Case(ContestantKind.labelled(matcher), frames, window, k, input);
      feed = new Feed(of, Source.inherited().recording());
      contestant = feed.fill();
    }

    int tick() {
      return feed.tick(contestant);
    }
  }

  /**
   * Bytes allocated by further ticks after each timed iteration. JMH's own profiler adds the
   * harness's garbage, and so cannot show an exact zero for a slow contestant.
   */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Garbage {
    private static final long COUNTING_NANOS = 20_000_000;

    public long allocatedBytes;
    public long countedTicks;

    @TearDown(Level.Iteration)
    public void count(FullLog log) {
      long end = System.nanoTime() + COUNTING_NANOS;
      long ticks = 0;
      long before = ThreadMeter.allocatedBytes();
      do {
        log.tick();
        ticks++;
      } while (System.nanoTime() < end);
      allocatedBytes = ThreadMeter.allocatedBytes() - before;
      countedTicks = ticks;
    }
  }

  @Benchmark
  public int tick(FullLog log, Garbage garbage) {
    return log.tick();
  }
}
