package reprise.bench.arena.rank;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.polynomials.PolynomialFunction;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.stat.regression.OLSMultipleLinearRegression;
import org.apache.commons.math3.util.MathArrays;
import reprise.bench.arena.rank.Ranking.Entry;

/**
 * The regression estimator of a robot's mean score over a field. A polynomial in the opponent's
 * published APS is fitted to the battles. Each stratum's score is that curve's mean over its
 * members, plus its battle's distance from the curve. Only those distances are left as error.
 */
final class ApsEstimate {
  private static final int MAX_DEGREE = 3;
  private static final int BATTLES_A_DEGREE = 10;

  /** The robot's share of the score, in per cent, against an opponent drawn from a stratum. */
  record Draw(List<Entry> stratum, Entry opponent, double score) {}

  private final int terms;
  private final PolynomialFunction curve;
  private final double aps;
  private final double margin;

  ApsEstimate(List<Draw> draws) {
    long levels = draws.stream().mapToDouble(draw -> draw.opponent().aps()).distinct().count();
    int degree = Math.min(MAX_DEGREE, Math.max(1, draws.size() / BATTLES_A_DEGREE));
    terms = (int) Math.min(degree + 1, Math.max(1, levels - 1));
    double[][] design =
        draws.stream().map(draw -> powers(draw.opponent())).toArray(double[][]::new);
    OLSMultipleLinearRegression fit = new OLSMultipleLinearRegression();
    fit.setNoIntercept(true);
    fit.newSampleData(draws.stream().mapToDouble(Draw::score).toArray(), design);
    curve = new PolynomialFunction(fit.estimateRegressionParameters());
    aps = meanScore(draws);

    RealMatrix inverse = MatrixUtils.createRealMatrix(fit.estimateRegressionParametersVariance());
    double variance = 0;
    for (int i = 0; i < design.length; i++) {
      Draw draw = draws.get(i);
      // Its distance from the curve of the other battles, which its own luck has not bent.
      double leverage = MathArrays.linearCombination(design[i], inverse.operate(design[i]));
      double error = (draw.score() - expected(draw.opponent())) / (1 - leverage);
      variance += Math.pow(error * draw.stratum().size() / robots(draws), 2);
    }
    TDistribution student = new TDistribution(null, draws.size() - terms);
    margin = student.inverseCumulativeProbability(0.975) * Math.sqrt(variance);
  }

  double aps() {
    return aps;
  }

  double low() {
    return percent(aps - margin);
  }

  double high() {
    return percent(aps + margin);
  }

  /** Returns the mean score against all the members of some of the strata. */
  double meanScore(List<Draw> part) {
    double sum = 0;
    for (Draw draw : part) {
      double mean = draw.stratum().stream().mapToDouble(this::expected).average().orElseThrow();
      sum += draw.stratum().size() * percent(mean + draw.score() - expected(draw.opponent()));
    }
    return sum / robots(part);
  }

  /** Returns the curve's score against an opponent of that APS. */
  double expected(Entry opponent) {
    return percent(curve.value(scaled(opponent)));
  }

  static int robots(List<Draw> part) {
    return part.stream().mapToInt(draw -> draw.stratum().size()).sum();
  }

  private double[] powers(Entry opponent) {
    double x = scaled(opponent);
    return IntStream.range(0, terms).mapToDouble(power -> Math.pow(x, power)).toArray();
  }

  /** From -1 to 1, which keeps the fit well conditioned. */
  private static double scaled(Entry opponent) {
    return opponent.aps() / 50 - 1;
  }

  private static double percent(double value) {
    return Math.max(0, Math.min(100, value));
  }
}
