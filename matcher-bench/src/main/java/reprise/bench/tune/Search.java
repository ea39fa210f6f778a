package reprise.bench.tune;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleBounds;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.apache.commons.math3.random.Well19937c;

/**
 * Finds values that score high, by CMA-ES. The defaults are the first trial. The same seed and
 * scores give the same trials, and a longer search starts as a shorter one does.
 */
final class Search {
  /** The first steps' deviation, as a share of each range. */
  private static final double FIRST_STEP = 0.2;

  /** The answer is the mean of one trial in this many. */
  private static final int TRIALS_FOR_EACH_AVERAGED = 6;

  private record Trial(List<Double> places, double score) {}

  private final List<Constant> constants;
  private final ToDoubleFunction<List<Double>> scorer;
  private final List<Trial> trials = new ArrayList<>();

  private Search(List<Constant> constants, ToDoubleFunction<List<Double>> scorer) {
    this.constants = constants;
    this.scorer = scorer;
  }

  /** Returns a value for each constant, after at most {@code mostTrials} calls of the scorer. */
  static List<Double> best(
      List<Constant> constants, int mostTrials, long seed, ToDoubleFunction<List<Double>> scorer) {
    Search search = new Search(constants, scorer);
    search.explore(mostTrials - 1, seed);
    return search.values(search.choose());
  }

  private void explore(int mostTrials, long seed) {
    // The library's CMA-ES needs two dimensions, so a lone constant gets a second that is not read.
    int dimensions = Math.max(2, constants.size());
    double[] start =
        Arrays.copyOf(constants.stream().mapToDouble(Constant::start).toArray(), dimensions);
    double[] steps = new double[dimensions];
    Arrays.fill(steps, FIRST_STEP);
    double[] ends = new double[dimensions];
    Arrays.fill(ends, 1);
    // Hansen's default.
    int population = 4 + (int) (3 * Math.log(dimensions));
    new CMAESOptimizer(mostTrials, 0, true, 0, 0, new Well19937c(seed), false, null)
        .optimize(
            new MaxEval(mostTrials),
            new ObjectiveFunction(point -> -score(Arrays.stream(point).boxed().toList())),
            // When it maximises, the library rewards a step out of bounds.
            GoalType.MINIMIZE,
            new InitialGuess(start),
            new SimpleBounds(new double[dimensions], ends),
            new CMAESOptimizer.Sigma(steps),
            new CMAESOptimizer.PopulationSize(population));
  }

  /**
   * The highest score is partly luck, which averaging the best trials cancels. A mean that scores
   * below most trials lies between two peaks, and gives way to the highest.
   */
  private List<Double> choose() {
    List<Trial> ranked =
        trials.stream().sorted(Comparator.comparingDouble(Trial::score).reversed()).toList();
    // Of equal scores the earliest ranks first, so the defaults stay unless a trial beat them.
    Trial highest = ranked.get(0);
    if (highest.equals(trials.get(0))) {
      return highest.places();
    }
    List<Trial> best = ranked.subList(0, 1 + ranked.size() / TRIALS_FOR_EACH_AVERAGED);
    List<Double> mean = new ArrayList<>(Collections.nCopies(constants.size(), 0.0));
    for (Trial trial : best) {
      for (int i = 0; i < mean.size(); i++) {
        mean.set(i, mean.get(i) + trial.places().get(i) / best.size());
      }
    }
    return score(mean) > ranked.get(ranked.size() / 2).score() ? mean : highest.places();
  }

  private double score(List<Double> places) {
    double score = scorer.applyAsDouble(values(places));
    trials.add(new Trial(places, score));
    return score;
  }

  private List<Double> values(List<Double> places) {
    return IntStream.range(0, constants.size())
        .mapToObj(i -> constants.get(i).at(places.get(i)))
        .toList();
  }
}
