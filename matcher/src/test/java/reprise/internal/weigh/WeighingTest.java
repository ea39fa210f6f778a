package reprise.internal.weigh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import reprise.internal.model.EvenPriors;
import reprise.physics.Body;
import reprise.physics.Wave;

class WeighingTest {
  private static final int TELLING = 1;
  private static final int IDLE = 2;

  @Test
  void theTableFollowsTheExponential() {
    for (float x = 0; x < 24; x += 0.013f) {
      assertThat((double) Decay.of(x)).isCloseTo(Math.exp(-x), withinPercentage(0.02));
    }
    assertThat(Decay.of(Float.MAX_VALUE)).isPositive().isLessThan(1e-10f);
  }

  @Test
  void aMetricRaisesTheWeightThatTellsAndNotTheOther() {
    var random = new Random(1);
    var enemy = new Body();
    enemy.place(400, 500, 0, 0);
    var wave = new Wave();
    wave.start(400, 100, 3, 0, enemy);
    Difference noisy =
        paths -> {
          for (int path = 0; path < paths.size; path++) {
            paths.differences[TELLING][path] = Math.abs(paths.middles[path]);
            paths.differences[IDLE][path] = random.nextFloat();
          }
        };
    var metric = new Metric(new EvenPriors(3, 2), List.of(noisy), 30);
    Paths paths = metric.newPaths();

    for (int shot = 0; shot < 300; shot++) {
      paths.start(wave, 1);
      while (!paths.isFull()) {
        double middle = random.nextDouble(-0.7, 0.7);
        paths.add(0, 0, middle - 0.05, middle + 0.05, 0, 0, 0);
      }
      metric.weigh(paths);
      metric.learn(paths, -0.05, 0.05);
    }

    assertThat(metric.weight(TELLING)).isGreaterThan(20);
    assertThat(metric.weight(IDLE)).isLessThan(2);
  }
}
