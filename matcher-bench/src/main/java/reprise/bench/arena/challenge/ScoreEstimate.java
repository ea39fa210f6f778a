package reprise.bench.arena.challenge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/** A score and its standard error, which one season cannot give. */
record ScoreEstimate(double score, @Nullable Double standardError) {
  /**
   * Estimates by the jackknife, which leaves out one season at a time. For a mean that gives the
   * usual s/√n, and it also serves the scores that are ratios of means.
   */
  static <T> ScoreEstimate of(List<T> seasons, ToDoubleFunction<List<T>> statistic) {
    int n = seasons.size();
    double score = statistic.applyAsDouble(seasons);
    if (n < 2) {
      return new ScoreEstimate(score, null);
    }
    double[] without = new double[n];
    for (int left = 0; left < n; left++) {
      List<T> rest = new ArrayList<>(seasons);
      rest.remove(left);
      without[left] = statistic.applyAsDouble(rest);
    }
    return new ScoreEstimate(score, Math.sqrt(StatUtils.populationVariance(without) * (n - 1)));
  }

  /** Returns the weighted sum of estimates from separate battles, whose errors are independent. */
  static <K> ScoreEstimate sum(Map<K, Double> weights, Map<K, ScoreEstimate> estimates) {
    double score = 0;
    double variance = 0;
    boolean known = true;
    for (Map.Entry<K, ScoreEstimate> part : estimates.entrySet()) {
      double weight = weights.getOrDefault(part.getKey(), 0.0);
      Double error = part.getValue().standardError();
      score += weight * part.getValue().score();
      if (error == null) {
        known = false;
      } else {
        variance += weight * weight * error * error;
      }
    }
    return new ScoreEstimate(score, known ? Math.sqrt(variance) : null);
  }
}
