package reprise.bench.speed.latency;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.DataFormatException;
import org.HdrHistogram.Histogram;

/**
 * The time of every tick in a stretch, in nanoseconds. A turn is skipped by the worst tick, which
 * JMH's averages hide.
 *
 * @param firstTick how many ticks came before the stretch
 * @param aiming the ticks that searched, which are in {@code all} too
 * @param aimingCpu the same ticks by the thread's CPU time, which leaves out other programs
 */
public record TickTimes(
    int firstTick, long allocatedBytes, Histogram all, Histogram aiming, Histogram aimingCpu) {
  private static final String MARK = "ticks ";
  private static final long LONGEST_NANOS = 3_600_000_000_000L;
  private static final int DIGITS = 3;

  static Histogram emptyHistogram() {
    return new Histogram(LONGEST_NANOS, DIGITS);
  }

  /** The same stretch of several runs as one. */
  public static TickTimes merge(List<TickTimes> runs) {
    Histogram all = emptyHistogram();
    Histogram aiming = emptyHistogram();
    Histogram aimingCpu = emptyHistogram();
    for (TickTimes run : runs) {
      all.add(run.all);
      aiming.add(run.aiming);
      aimingCpu.add(run.aimingCpu);
    }
    long bytes = runs.stream().mapToLong(TickTimes::allocatedBytes).sum();
    return new TickTimes(runs.get(0).firstTick, bytes, all, aiming, aimingCpu);
  }

  public double meanNanos() {
    return all.getMean();
  }

  /** The 99.9th percentile of the ticks that aim. */
  public double tailNanos() {
    return (double) aiming.getValueAtPercentile(99.9);
  }

  public double worstNanos() {
    return (double) all.getMaxValue();
  }

  public double bytesPerTick() {
    return (double) allocatedBytes / all.getTotalCount();
  }

  /** A line for the parent JVM. */
  String encode() {
    return "%s%s %s %s %s %s"
        .formatted(MARK, firstTick, allocatedBytes, encode(all), encode(aiming), encode(aimingCpu));
  }

  /** The stretches in a child's output, which may hold the JVM's own messages too. */
  static List<TickTimes> decode(String output) {
    return output
        .lines()
        .filter(line -> line.startsWith(MARK))
        .map(line -> line.split(" ", -1))
        .map(
            words ->
                new TickTimes(
                    Integer.parseInt(words[1]),
                    Long.parseLong(words[2]),
                    histogram(words[3]),
                    histogram(words[4]),
                    histogram(words[5])))
        .toList();
  }

  private static String encode(Histogram histogram) {
    ByteBuffer bytes = ByteBuffer.allocate(histogram.getNeededByteBufferCapacity());
    int length = histogram.encodeIntoCompressedByteBuffer(bytes);
    return Base64.getEncoder().encodeToString(Arrays.copyOf(bytes.array(), length));
  }

  private static Histogram histogram(String encoded) {
    try {
      ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(encoded));
      return Histogram.decodeFromCompressedByteBuffer(bytes, 0);
    } catch (DataFormatException e) {
      throw new IllegalStateException("a child JVM printed a damaged histogram", e);
    }
  }
}
