package reprise.bench.recordings.evaluate;

import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.stat.interval.IntervalUtils;

/** A hit rate with its 95 % confidence interval, all in per cent. */
public record HitRate(double percent, double low, double high) {
  /** Wilson's score interval, which stays sound near 0 and 100. NaN when there are no shots. */
  public static HitRate of(long hits, long shots) {
    if (shots == 0) {
      return new HitRate(Double.NaN, Double.NaN, Double.NaN);
    }
    // The library doubles the count in an int, so over 2^30 shots are scaled down to fit.
    long scale = 1 + (shots >> 30);
    var rate =
        IntervalUtils.getWilsonScoreInterval((int) (shots / scale), (int) (hits / scale), 0.95);
    double low = Math.max(0, rate.getLowerBound());
    return new HitRate(100 * ((double) hits / shots), 100 * low, 100 * rate.getUpperBound());
  }

  /** The plain mean of independent rates, with their margins added in quadrature. */
  static HitRate mean(List<HitRate> rates) {
    double sum = 0;
    double below = 0;
    double above = 0;
    for (HitRate rate : rates) {
      sum += rate.percent;
      below = Math.hypot(below, rate.percent - rate.low);
      above = Math.hypot(above, rate.high - rate.percent);
    }
    int count = rates.size();
    return new HitRate(sum / count, (sum - below) / count, (sum + above) / count);
  }

  /** The rate for a table. */
  public String percentText() {
    return Double.isNaN(percent) ? "-" : String.format(Locale.ROOT, "%.2f", percent);
  }

  /** The interval for a table. */
  public String intervalText() {
    return Double.isNaN(percent) ? "-" : String.format(Locale.ROOT, "%.1f to %.1f", low, high);
  }
}
