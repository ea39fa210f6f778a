package reprise.bench.challenge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A score and its standard error, which one season cannot give. */
record Estimate(double score, @Nullable Double standardError) {
  /**
   * Estimates by the jackknife, which leaves out one season at a time. For a mean that gives the
   * usual s/√n, and it also serves the scores that are ratios of means.
   */
  static <T> Estimate of(List<T> seasons, ToDoubleFunction<List<T>> statistic) {
    int n = seasons.size();
    double score = statistic.applyAsDouble(seasons);
    if (n < 2) {
      return new Estimate(score, null);
    }
    double[] without = new double[n];
    for (int left = 0; left < n; left++) {
      List<T> rest = new ArrayList<>(seasons);
      rest.remove(left);
      without[left] = statistic.applyAsDouble(rest);
    }
    double mean = Arrays.stream(without).average().orElseThrow();
    double squares = Arrays.stream(without).map(value -> (value - mean) * (value - mean)).sum();
    return new Estimate(score, Math.sqrt(squares * (n - 1) / n));
  }

  /** Returns the weighted sum of estimates from separate battles, whose errors are independent. */
  static <K> Estimate sum(Map<K, Double> weights, Map<K, Estimate> estimates) {
    double score = 0;
    double variance = 0;
    boolean known = true;
    for (Map.Entry<K, Estimate> part : estimates.entrySet()) {
      double weight = weights.getOrDefault(part.getKey(), 0.0);
      Double error = part.getValue().standardError();
      score += weight * part.getValue().score();
      if (error == null) {
        known = false;
      } else {
        variance += weight * weight * error * error;
      }
    }
    return new Estimate(score, known ? Math.sqrt(variance) : null);
  }
}
