package reprise.bench.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class AdamTest {
  @Test
  void aSteadySlopeMovesItsNumberByOneUnlessItIsTiny() {
    var adam = new Adam(3, 1e-6);
    for (int step = 0; step < 5; step++) {
      adam.gradient[0] += 300;
      adam.gradient[1] -= 0.02;
      adam.gradient[2] += 1e-12;

      assertThat(adam.step()).containsExactly(new double[] {1, -1, 0}, within(1e-3));
      assertThat(adam.gradient).containsOnly(0);
    }
  }
}
