package reprise.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.Allocations;

class KnnIndexTest {
  private final KnnIndex index =
      KnnIndex.builder()
          .feature("distance", 0, 1020, 1)
          .feature("speed", -8, 8, 2)
          .capacity(20_000)
          .build();
  private final Neighbours out = new Neighbours(2);
  private final Random random = new Random(1);
  private final double[] point = new double[2];

  @Test
  void aWeightIsTheDistanceBetweenAFeaturesEnds() {
    index.add(new double[] {5000, -8}, 1);
    index.add(new double[] {0, 8}, 2);

    index.find(new double[] {0, -8}, out);
    assertThat(new double[] {out.value(0), out.distance(0), out.value(1), out.distance(1)})
        .containsExactly(new double[] {1, 1, 2, 2}, within(1e-9));

    index.setWeights(new double[] {3, 1});
    index.find(new double[] {0, -8}, out);
    assertThat(out.value(0)).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"300,1", "1e6,1", "1,1e-6", "3e-200,1e-200"})
  void aLightFeatureCountsBesideAHeavyOne(double heavy, double light) {
    index.setWeights(new double[] {light, heavy});
    index.add(new double[] {100, 0}, 1);
    for (int i = 0; i < 5000; i++) {
      index.add(new double[] {800 + random.nextDouble(), 0}, 2);
    }
    index.find(new double[] {100, 8}, out);
    assertThat(out.value(0)).as("with the heavy one far from them all").isEqualTo(1);
    index.find(new double[] {100, 0}, out);
    assertThat(new double[] {out.value(0), out.distance(0)}).containsExactly(1, 0);
    assertThat(out.distance(1) / light).isCloseTo(700 / 1020.0, within(1e-3));
    assertThat(out.isExact()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"0,1e9,100", "-1e30,1e30,100", "1e12,1.000001e12,1e12"})
  void tellsValuesApartInARangeThatIsFarTooWide(double min, double max, double value) {
    KnnIndex wide = KnnIndex.builder().feature("any", min, max, 1).capacity(9).build();
    wide.add(new double[] {value + 1}, 1);
    wide.add(new double[] {value + 3}, 2);
    wide.find(new double[] {value}, out);
    assertThat(out.value(0)).isEqualTo(1);
    assertThat(out.distance(1) * (max - min)).isCloseTo(3, within(1e-6));
  }

  @Test
  void anAnswerThatClampingMayHaveChangedIsCompleteButNotExact() {
    var one = new Neighbours(1);
    index.add(new double[] {1300, 0}, 1);
    index.add(new double[] {100, 8 + 1e-14}, 2);

    index.find(new double[] {1000, 0}, one);
    assertThat(one.isExact()).as("a clamped neighbour").isFalse();
    assertThat(one.isComplete()).isTrue();
    index.find(new double[] {-1, 8}, one);
    assertThat(one.isExact()).as("a clamped query").isFalse();
    index.find(new double[] {0, 8}, one);
    assertThat(one.isExact()).as("a clamped point that is far off, and a rounding error").isTrue();
    index.setWeights(new double[] {0, 1});
    index.find(new double[] {-1, 0}, one);
    assertThat(one.isExact()).as("a clamped feature with no weight").isTrue();
  }

  @Test
  void leavesOutTheNewestPointsIfAsked() {
    IntStream.range(0, 10).forEach(i -> index.add(point, i));
    index.find(point, 9, Integer.MAX_VALUE, out);
    assertThat(new double[] {out.size(), out.value(0)}).containsExactly(1, 0);
  }

  @Test
  void onlyWeightsThatChangeUnderItsPointsAddToASearchsWork() {
    IntStream.range(0, 10).forEach(i -> index.add(new double[] {i / 10.0, 0}, i));
    index.find(point, out);
    assertThat(out.work()).isEqualTo(10 + 2);

    index.setWeights(new double[] {3, 1});
    index.find(point, out);
    assertThat(out.work()).isEqualTo(3 * 10 + 2);
  }

  @Test
  void findsNothingWhileEmpty() {
    index.find(point, out);
    assertThat(out.size()).isZero();
    assertThatThrownBy(() -> out.value(0)).isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void readsAFewLeavesAndSaysWhenItsWorkRanOut() {
    addAtRandom(50_000);
    index.find(point, out);
    assertThat(out.work()).isLessThan(index.size() / 10);

    index.find(point, 0, out.work() - 1, out);
    assertThat(out.isExact()).isFalse();
  }

  @Test
  void pointsThatEqualTheQueryCostNoMoreThanOthers() {
    for (int i = 0; i < 50_000; i++) {
      index.add(point, i);
    }
    index.find(point, out);
    assertThat(out.value(0)).isEqualTo(49_999);
    assertThat(out.work()).isLessThan(index.size() / 10);
  }

  @Test
  void refusesNaNByNameAndStaysAsItWas() {
    index.add(point, 7);
    assertRefuses("speed", () -> index.add(new double[] {1, Double.NaN}, 0));
    assertRefuses("value", () -> index.add(point, Double.NaN));
    assertRefuses("distance", () -> index.find(new double[] {Double.NaN, 1}, out));
    assertRefuses("speed", () -> index.setWeights(new double[] {50, Double.NaN}));
    assertRefuses("[distance, speed]", () -> index.add(new double[3], 0));

    index.find(new double[] {1020, 0}, out);
    assertThat(new double[] {out.size(), out.value(0), out.distance(0)})
        .containsExactly(new double[] {1, 7, 1}, within(1e-9));
  }

  @Test
  void refusesBadSettingsByName() {
    KnnIndex.Builder builder = KnnIndex.builder();
    assertRefuses("features", builder::build);
    assertRefuses("range of wall", () -> builder.feature("wall", 1, 1, 1));
    assertRefuses("range of wall", () -> builder.feature("wall", 0, Double.POSITIVE_INFINITY, 1));
    assertRefuses("weight of wall", () -> builder.feature("wall", 0, 1, -1));
    assertRefuses("capacity", () -> builder.capacity(0));
    IntStream.range(0, KnnIndex.MAX_FEATURES).forEach(i -> builder.feature("any", 0, 1, 1));
    assertRefuses("features", () -> builder.feature("one more", 0, 1, 1));
  }

  @Test
  void allocatesNothingWhileItEvictsAndIsReweighed() {
    double[] weights = {1, 1};
    Runnable battle =
        () -> {
          for (int shot = 0; shot < 1000; shot++) {
            addAtRandom(16);
            weights[0] = random.nextDouble();
            index.setWeights(weights);
            index.find(point, out);
          }
        };
    addAtRandom(index.capacity());
    assertThat(Allocations.bytesOf(battle)).isZero();
  }

  private void addAtRandom(int count) {
    for (int i = 0; i < count; i++) {
      point[0] = random.nextDouble(1020);
      point[1] = random.nextDouble(-8, 8);
      index.add(point, i);
    }
  }

  private static void assertRefuses(String name, Runnable call) {
    assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(name);
  }
}
