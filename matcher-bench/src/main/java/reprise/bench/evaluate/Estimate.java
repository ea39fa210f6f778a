package reprise.bench.evaluate;

import java.util.List;
import java.util.Locale;

/** A hit rate with its 95 % confidence interval, all in per cent. */
public record Estimate(double percent, double low, double high) {
  private static final double Z_95 = 1.959964;

  /** Wilson's score interval, which stays sound near 0 and 100. NaN when there are no shots. */
  public static Estimate of(long hits, long shots) {
    double rate = (double) hits / shots;
    double pull = Z_95 * Z_95 / shots;
    double centre = (rate + pull / 2) / (1 + pull);
    double half = Math.sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull);
    return new Estimate(100 * rate, 100 * Math.max(0, centre - half), 100 * (centre + half));
  }

  /** The plain mean of independent rates, with their margins added in quadrature. */
  static Estimate mean(List<Estimate> rates) {
    double sum = 0;
    double below = 0;
    double above = 0;
    for (Estimate rate : rates) {
      sum += rate.percent;
      below = Math.hypot(below, rate.percent - rate.low);
      above = Math.hypot(above, rate.high - rate.percent);
    }
    int count = rates.size();
    return new Estimate(sum / count, (sum - below) / count, (sum + above) / count);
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
