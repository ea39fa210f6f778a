package reprise.bench.jmh;

import java.util.Objects;
import org.openjdk.jmh.results.RunResult;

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

  public double bytesPerTick() {
    return counter("allocatedBytes") / counter("countedTicks");
  }

  public Entry entry() {
    return new Entry(
        of.entrant().label(), of.frames(), of.window(), of.k(), nanosPerTick(), bytesPerTick());
  }

  private double counter(String name) {
    return Objects.requireNonNull(raw.getSecondaryResults().get(name), name).getScore();
  }
}
