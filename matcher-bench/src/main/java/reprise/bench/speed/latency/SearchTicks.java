package reprise.bench.speed.latency;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import reprise.bench.recordings.format.load.Recording;
import reprise.bench.speed.fork.Jvm;
import reprise.bench.speed.fork.ThreadMeter;
import reprise.bench.speed.peers.Contestant;
import reprise.bench.speed.peers.ContestantKind;
import reprise.bench.speed.workload.Case;
import reprise.bench.speed.workload.Feed;
import reprise.bench.speed.workload.Input;

/** Times every tick of one contestant with a full log: the tail behind JMH's average. */
public final class SearchTicks {
  private static final long WARM_UP_NANOS = 1_000_000_000;
  private static final long MEASURED_NANOS = 2_000_000_000;

  private SearchTicks() {}

  /** Runs the case in a fresh JVM. */
  public static TickTimes run(Jvm jvm, Case of) throws IOException, InterruptedException {
    List<String> arguments =
        Stream.of(of.kind().name(), of.frames(), of.window(), of.k(), of.input().name())
            .map(String::valueOf)
            .toList();
    return TickTimes.decode(jvm.run(SearchTicks.class, arguments)).get(0);
  }

  /** The child JVM of {@link #run}. */
  public static void main(String[] args) throws IOException {
    Case of =
        new Case(
            ContestantKind.valueOf(args[0]),
            Integer.parseInt(args[1]),
            Integer.parseInt(args[2]),
            Integer.parseInt(args[3]),
            Input.valueOf(args[4]));
    Feed feed = new Feed(of, Recording.bundled());
    Contestant contestant = feed.fill();
    time(of, feed, contestant, WARM_UP_NANOS);
    System.out.println(time(of, feed, contestant, MEASURED_NANOS).encode());
  }

  private static TickTimes time(Case of, Feed feed, Contestant contestant, long nanos) {
    Histogram times = TickTimes.emptyHistogram();
    long bytesBefore = ThreadMeter.allocatedBytes();
    long end = System.nanoTime() + nanos;
    for (long start = System.nanoTime(); start < end; start = System.nanoTime()) {
      feed.tick(contestant);
      times.recordValue(System.nanoTime() - start);
    }
    return new TickTimes(
        of.frames(),
        ThreadMeter.allocatedBytes() - bytesBefore,
        times,
        times,
        TickTimes.emptyHistogram());
  }
}
