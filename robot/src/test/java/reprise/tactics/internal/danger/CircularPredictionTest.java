package reprise.tactics.internal.danger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import reprise.physics.Body;

class CircularPredictionTest {
  @Test
  void agreesWithAnIterationByAngles() {
    var random = new Random(1);
    var prediction = new CircularPrediction();
    var target = new Body();
    target.setField(800, 600);
    for (int trial = 0; trial < 1000; trial++) {
      double x = 18 + 764 * random.nextDouble();
      double y = 18 + 564 * random.nextDouble();
      double heading = 2 * Math.PI * random.nextDouble();
      double velocity = 16 * random.nextDouble() - 8;
      double turn = trial % 3 == 0 ? 0 : 0.14 * random.nextDouble() - 0.07;
      double speed = 11 + 8 * random.nextDouble();
      int delay = trial % 2;
      target.place(x, y, heading, velocity);

      prediction.predict(target, turn, 300, 200, speed, delay);

      for (int tick = 1; (tick - delay) * speed < Math.hypot(x - 300, y - 200); tick++) {
        double nextX = x + velocity * Math.sin(heading);
        double nextY = y + velocity * Math.cos(heading);
        if (nextX < 18 || nextX > 782 || nextY < 18 || nextY > 582) {
          break;
        }
        x = nextX;
        y = nextY;
        heading += turn;
      }
      assertThat(prediction.dx()).isCloseTo(x - 300, within(1e-6));
      assertThat(prediction.dy()).isCloseTo(y - 200, within(1e-6));
    }
  }
}
