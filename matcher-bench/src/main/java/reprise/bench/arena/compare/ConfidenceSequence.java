package reprise.bench.arena.compare;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A 95 % interval for a mean that may be looked at after every sample: in 95 runs of 100, all of a
 * run's intervals hold the true mean, wherever the run stops. Student's interval holds only at a
 * count fixed beforehand, and this one is about 1.8 times as wide at 10 to 100 samples.
 *
 * <p>It inverts the t-test's likelihood ratio under a normal prior on mean / deviation, which is a
 * martingale, so Ville's inequality bounds the chance that it ever reaches 1 / α. With ν = n − 1
 * and r = g / (g + n), the ratio is √r · ((ν + t²) / (ν + r·t²))^(n/2). The promise is exact for
 * independent normal samples of any variance.
 *
 * @param deviation the samples' standard deviation
 */
public record ConfidenceSequence(int count, double mean, double deviation) {
  private static final double ALPHA = 0.05;

  /**
   * The prior's precision g. Any value is valid. This one gives the first finite interval at four
   * samples; 1 needs five, and 0.1 needs three but is wider from the fifth on.
   */
  private static final double PRIOR_PRECISION = 0.25;

  public static ConfidenceSequence of(double... samples) {
    return new ConfidenceSequence(
        samples.length, StatUtils.mean(samples), Math.sqrt(StatUtils.variance(samples)));
  }

  /** Returns half the interval's width, which is infinite while the samples are too few. */
  public double margin() {
    double r = PRIOR_PRECISION / (PRIOR_PRECISION + count);
    double q = Math.pow(ALPHA * ALPHA * r, 1.0 / count);
    if (q <= r) {
      return Double.POSITIVE_INFINITY;
    }
    double criticalT = Math.sqrt((count - 1) * (1 - q) / (q - r));
    return criticalT * deviation / Math.sqrt(count);
  }

  public Verdict verdict() {
    if (Math.abs(mean) <= margin()) {
      return Verdict.UNDECIDED;
    }
    return mean > 0 ? Verdict.BETTER : Verdict.WORSE;
  }

  /**
   * Returns how many more samples a verdict takes if the mean and the deviation stay as they are.
   * It is empty if that would be more than {@code most} in all, or if there is no deviation yet.
   */
  OptionalInt samplesToGo(int most) {
    if (count < 2) {
      return OptionalInt.empty();
    }
    return IntStream.rangeClosed(count, most)
        .filter(n -> new ConfidenceSequence(n, mean, deviation).verdict() != Verdict.UNDECIDED)
        .map(n -> n - count)
        .findFirst();
  }
}
