package reprise.bench.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SearchTest {
  private static final Constant REAL = new Constant("real", false, 1.23456, 0, 10);
  private static final Constant WHOLE = new Constant("whole", true, 2, -5, 15);

  static LongStream seeds() {
    return LongStream.rangeClosed(1, 10);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void findsALoneConstantsBestValueEvenAtTheEndOfItsRange(long seed) {
    for (double planted : List.of(0.0, 7.0, 10.0)) {
      assertThat(Search.best(List.of(REAL), 80, seed, v -> -Math.abs(v.get(0) - planted)).get(0))
          .isCloseTo(planted, within(0.3));
    }
    assertThat(Search.best(List.of(WHOLE), 80, seed, v -> -Math.abs(v.get(0) - 11)))
        .containsExactly(11.0);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void findsTheBestValuesThroughNoise(long seed) {
    Random noise = new Random(seed);

    List<Double> best =
        Search.best(
            List.of(REAL, WHOLE),
            200,
            seed,
            v -> noise.nextGaussian() - Math.pow(v.get(0) - 6, 2) - Math.pow(v.get(1) - 9, 2) / 4);

    assertThat(best.get(0)).isCloseTo(6, within(1.0));
    assertThat(best.get(1)).isCloseTo(9, within(2.0));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void neverEndsBetweenTwoPeaks(long seed) {
    Constant middle = new Constant("middle", false, 5, 0, 10);

    List<Double> best =
        Search.best(List.of(middle), 30, seed, v -> Math.min(1, Math.abs(v.get(0) - 5)));

    assertThat(Math.abs(best.get(0) - 5)).isGreaterThanOrEqualTo(1);
  }

  @Test
  void startsAtTheDefaultsStaysInRangeAndKeepsThemIfNothingIsBetter() {
    List<List<Double>> tried = new ArrayList<>();

    List<Double> best = Search.best(List.of(REAL, WHOLE), 60, 1, v -> tried.add(v) ? 1 : 0);

    assertThat(best).containsExactly(1.23456, 2.0).isEqualTo(tried.get(0));
    assertThat(tried)
        .hasSizeBetween(20, 60)
        .allSatisfy(v -> assertThat(v.get(0)).isBetween(0.0, 10.0))
        .allSatisfy(v -> assertThat(v.get(1)).isBetween(-5.0, 15.0).isEqualTo(Math.rint(v.get(1))));
  }
}
