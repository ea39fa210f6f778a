package reprise.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import reprise.physics.Body;
import reprise.physics.Wave;

class KernelDensityTest {
  private final KernelDensity density = new KernelDensity();
  private final Wave wave = new Wave();

  KernelDensityTest() {
    var enemy = new Body();
    enemy.place(0, 400, 0, 0);
    wave.start(0, 0, 2, 1, enemy);
    density.reset(wave);
  }

  /** The bins blur an edge over about three of them, a sixtieth of a radian. */
  @Property(seed = "1", tries = 200)
  void theBestOffsetHitsAsMuchAsAnyThatIsClearOfEdges(@ForAll long seed) {
    var random = new Random(seed);
    density.reset(wave);
    List<double[]> paths = new ArrayList<>();
    for (int path = random.nextInt(1, 100); path > 0; path--) {
      double low = random.nextDouble(-0.6, 0.5);
      double[] hits = {low, low + random.nextDouble(0.08, 0.12), random.nextDouble()};
      paths.add(hits);
      density.add(hits[0], hits[1], hits[2]);
    }
    double best = density.bestRadians();
    assertThat(density.at(best))
        .isBetween(hit(paths, best, -0.02) - 1e-4, hit(paths, best, 0.02) + 1e-4);
    for (int milliradians = -600; milliradians < 600; milliradians += 5) {
      assertThat(density.at(best)).isGreaterThan(hit(paths, milliradians / 1e3, -0.02) - 1e-2);
    }
  }

  @Example
  void aimsStraightWithNoPathAndAtTheMiddleOfOne() {
    density.add(wave.lowRadians(), wave.highRadians(), 1);
    assertThat(density.bestRadians()).isZero();
    density.add(0.2, 0.3, 1);
    assertThat(density.bestRadians()).isCloseTo(0.25, within(0.003));
    density.add(0.5, 3, 1);
    assertThat(density.at(2)).as("beyond the reach").isZero();
  }

  @Property(seed = "1", tries = 300)
  void onlyTheRatiosOfTheWeightsMatter(@ForAll long seed) {
    var random = new Random(seed);
    double scale = Math.scalb(1.0, random.nextInt(-1060, 1010));
    var scaled = new KernelDensity();
    scaled.reset(wave);
    density.reset(wave);
    for (int path = 0; path < 20; path++) {
      double low = random.nextDouble(-0.6, 0.5);
      int weight = random.nextInt(100);
      density.add(low, low + 0.1, weight);
      scaled.add(low, low + 0.1, weight * scale);
    }
    double best = density.bestRadians();
    assertThat(scaled.bestRadians()).isEqualTo(best);
    assertThat(scaled.at(best) / scale).isCloseTo(density.at(best), within(1e-3));

    density.reset(wave);
    density.add(scaled, scale);
    assertThat(density.bestRadians()).as("a multiple beyond any double").isEqualTo(best);
  }

  @Example
  void theHeaviestPathWinsWheneverItComes() {
    double[] weights = {Double.MIN_VALUE, 1e-300, 1e-50, 1, 1e9, 1e10, 1e50, Double.MAX_VALUE};
    var sum = new KernelDensity();
    var one = new KernelDensity();
    sum.reset(wave);
    density.add(2, 3, Double.MAX_VALUE); // Beyond the reach.
    for (int i = 0; i < weights.length; i++) {
      double middle = 0.13 * i - 0.5;
      density.add(middle - 0.04, middle + 0.04, weights[i]);
      density.add(0.5, 0.58, weights[i] / 1e20);
      one.reset(wave);
      one.add(middle - 0.04, middle + 0.04, 1);
      sum.add(one, weights[i]);
      assertThat(density.bestRadians()).isCloseTo(middle, within(0.005));
      assertThat(sum.bestRadians()).isCloseTo(middle, within(0.005));
    }
  }

  @Example
  void aimsAtAPathOfNoWidth() {
    density.add(0.3, 0.3, 1);
    assertThat(density.bestRadians()).isCloseTo(0.3, within(0.005));
  }

  @Example
  void refusesNaNAndAPathBeforeAWave() {
    assertThatThrownBy(() -> new KernelDensity().add(0, 1, 1)).hasMessageContaining("reset");
    assertThatThrownBy(() -> density.add(0, Double.NaN, 1)).hasMessageContaining("highRadians");
    assertThatThrownBy(() -> density.add(0, 1, Double.NaN)).hasMessageContaining("weight");
  }

  private static double hit(List<double[]> paths, double offset, double margin) {
    return paths.stream()
        .filter(path -> offset >= path[0] - margin && offset <= path[1] + margin)
        .mapToDouble(path -> path[2])
        .sum();
  }
}
