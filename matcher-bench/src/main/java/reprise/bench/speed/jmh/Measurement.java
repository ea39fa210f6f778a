package reprise.bench.speed.jmh;

import java.util.Objects;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import reprise.bench.speed.workload.Case;

/** What JMH found for one case. */
public record Measurement(Case of, RunResult raw) {
  /** One element of the JSON output. */
  public record Entry(
      String matcher, int frames, int window, int k, double nanosPerTick, double bytesPerTick) {}

  public double nanosPerTick() {
    return raw.getPrimaryResult().getScore();
  }

  /** The standard deviation between iterations, in per cent of the mean. */
  public double spreadPercent() {
    return 100 * raw.getPrimaryResult().getStatistics().getStandardDeviation() / nanosPerTick();
  }

  /**
   * The median iteration's. The JIT allocates a few bytes, once, on a thread that it compiles for.
   */
  public double bytesPerTick() {
    double[] sorted =
        raw.getAggregatedResult().getIterationResults().stream()
            .mapToDouble(one -> counter(one, "allocatedBytes") / counter(one, "countedTicks"))
            .sorted()
            .toArray();
    return sorted[sorted.length / 2];
  }

  public Entry entry() {
    return new Entry(
        of.kind().label(), of.frames(), of.window(), of.k(), nanosPerTick(), bytesPerTick());
  }

  private static double counter(IterationResult iteration, String name) {
    return Objects.requireNonNull(iteration.getSecondaryResults().get(name), name).getScore();
  }
}
