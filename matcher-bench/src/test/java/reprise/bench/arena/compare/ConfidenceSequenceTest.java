package reprise.bench.arena.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Simulated comparisons, looked at after every season. The figures are in results/compare.md. */
class ConfidenceSequenceTest {
  private static final int RUNS = 4000;

  /** How a season's score may fall. */
  enum Noise {
    NORMAL(Random::nextGaussian),
    SKEWED(random -> -Math.exp(random.nextGaussian())),
    RARE_DISASTER(random -> random.nextGaussian() - (random.nextInt(20) == 0 ? 30 : 0)),
    WON_OR_LOST(random -> random.nextInt(2));

    @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
    private final ToDoubleFunction<Random> score;

    Noise(ToDoubleFunction<Random> score) {
      this.score = score;
    }

    double difference(Random random) {
      double first = score.applyAsDouble(random);
      return first - score.applyAsDouble(random);
    }
  }

  @ParameterizedTest
  @EnumSource
  void equalRobotsGetAVerdictAtMostFiveTimesInAHundred(Noise noise) {
    for (int limit : new int[] {30, 1000}) {
      double percent = percentStopped(noise, limit, ConfidenceSequenceTest::decided);
      System.out.printf("%s, %d seasons: %.1f %% false verdicts%n", noise, limit, percent);

      assertThat(percent).isLessThanOrEqualTo(5);
    }
  }

  @Test
  void studentsIntervalWouldFailThatTest() {
    double[] critical =
        IntStream.rangeClosed(1, 29)
            .mapToDouble(n -> new TDistribution(n).inverseCumulativeProbability(0.975))
            .toArray();
    double percent =
        percentStopped(
            Noise.NORMAL,
            30,
            so ->
                so.count() > 1
                    && Math.abs(so.mean())
                        > critical[so.count() - 2] * so.deviation() / Math.sqrt(so.count()));
    System.out.printf("Student, 30 seasons: %.1f %% false verdicts%n", percent);

    assertThat(percent).isGreaterThan(20);
  }

  @ParameterizedTest
  @CsvSource({"4, 4, 5", "2, 5, 7", "1, 11, 16", "0.5, 35, 50", "0.25, 150, 220"})
  void aRealDifferenceIsFoundInAboutTheSeasonsForetold(double deviations, int least, int most) {
    Random random = new Random(1);
    int[] seasons = new int[RUNS];
    int wrong = 0;
    for (int run = 0; run < RUNS; run++) {
      ConfidenceSequence end =
          run(
              each -> deviations + each.nextGaussian(),
              random,
              1000,
              ConfidenceSequenceTest::decided);
      seasons[run] = end.count();
      wrong += end.verdict() == Verdict.BETTER ? 0 : 1;
    }
    Arrays.sort(seasons);
    int foretold = 2 + new ConfidenceSequence(2, deviations, 1).samplesToGo(1000).orElseThrow();
    System.out.printf(
        "%s deviations: median %d, nine in ten %d, foretold %d, wrong %d%n",
        deviations, seasons[RUNS / 2], seasons[RUNS * 9 / 10], foretold, wrong);

    assertThat(seasons[RUNS / 2]).isBetween(least, most);
    assertThat(foretold).isBetween(least, most);
    assertThat(wrong).isLessThan(RUNS / 100);
  }

  /** The plain version: both likelihoods summed over a grid of deviations and of means. */
  @ParameterizedTest
  @ValueSource(ints = {4, 9, 30})
  void theLikelihoodRatioIsTwentyAtTheIntervalsEnd(int count) {
    double[] samples =
        DoubleStream.generate(new Random(count)::nextGaussian).limit(count).toArray();
    ConfidenceSequence sequence = ConfidenceSequence.of(samples);
    double low = sequence.mean() - sequence.margin();
    NormalDistribution prior = new NormalDistribution(0, 2);
    double step = 0.04;
    double different = 0;
    double same = 0;
    for (double logDeviation = -4; logDeviation < 6; logDeviation += step) {
      double deviation = Math.exp(logDeviation);
      same += likelihood(samples, low, deviation);
      for (double effect = -12; effect < 12; effect += step) {
        different +=
            step * prior.density(effect) * likelihood(samples, low + effect * deviation, deviation);
      }
    }

    assertThat(different / same).isCloseTo(20, within(0.01));
  }

  @Test
  void noVerdictComesFromThreeSeasonsOrFromEqualScores() {
    assertThat(ConfidenceSequence.of(-9, -9, -9).verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(ConfidenceSequence.of(-9, -9, -9).samplesToGo(1000)).hasValue(1);
    assertThat(ConfidenceSequence.of(-9, -9, -9, -9).verdict()).isEqualTo(Verdict.WORSE);
    assertThat(ConfidenceSequence.of(0, 0, 0, 0).verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(ConfidenceSequence.of(0, 0, 0, 0).samplesToGo(1000)).isEmpty();
    assertThat(ConfidenceSequence.of(5).samplesToGo(1000)).isEmpty();
  }

  private static double likelihood(double[] samples, double mean, double deviation) {
    double squares = Arrays.stream(samples).map(x -> Math.pow((x - mean) / deviation, 2)).sum();
    return Math.exp(-squares / 2) / Math.pow(deviation, samples.length);
  }

  private static boolean decided(ConfidenceSequence sequence) {
    return sequence.verdict() != Verdict.UNDECIDED;
  }

  private static double percentStopped(Noise noise, int limit, Predicate<ConfidenceSequence> stop) {
    Random random = new Random(1);
    int stopped = 0;
    for (int run = 0; run < RUNS; run++) {
      stopped += stop.test(run(noise::difference, random, limit, stop)) ? 1 : 0;
    }
    return 100.0 * stopped / RUNS;
  }

  private static ConfidenceSequence run(
      ToDoubleFunction<Random> difference,
      Random random,
      int limit,
      Predicate<ConfidenceSequence> stop) {
    int count = 0;
    double sum = 0;
    double squares = 0;
    ConfidenceSequence soFar;
    do {
      double sample = difference.applyAsDouble(random);
      count++;
      sum += sample;
      squares += sample * sample;
      double variance = Math.max(0, squares - sum * sum / count) / Math.max(1, count - 1);
      soFar = new ConfidenceSequence(count, sum / count, Math.sqrt(variance));
    } while (soFar.count() < limit && !stop.test(soFar));
    return soFar;
  }
}
