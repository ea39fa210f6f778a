package reprise.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StepAlongTest {
  @ParameterizedTest
  @EnumSource(Physics.class)
  void endsAsAStepWithTheExactTurnDoes(Physics physics) {
    Random random = new Random(1);
    Body fast = new Body(physics);
    fast.setField(400, 400);
    fast.place(200, 200, 1, 0);
    Body plain = new Body();
    double wanted = 0;
    double speed = 0;
    int crashes = 0;
    for (int tick = 0; tick < 5000; tick++) {
      if (random.nextInt(15) == 0) {
        wanted = 7 * random.nextDouble();
        speed = random.nextInt(11);
      }
      plain.copyFrom(fast);
      double turn = Math.IEEEremainder(wanted - plain.headingRadians(), Math.PI);
      double direction = Math.signum(Math.cos(wanted - plain.headingRadians()));
      boolean crashed = plain.step(direction * speed, turn);
      crashes += crashed ? 1 : 0;

      assertThat(fast.stepAlong(Math.sin(wanted), Math.cos(wanted), speed)).isEqualTo(crashed);
      assertThat(state(fast)).containsExactly(state(plain), within(1e-8));
    }
    assertThat(crashes).isPositive();
  }

  @Test
  void refusesWhatIsNoDirectionOrSpeed() {
    Body body = new Body();
    body.setField(400, 400);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> body.stepAlong(3, 4, 8))
        .withMessage("(3.0, 4.0) is not a unit vector");
    assertThatIllegalArgumentException().isThrownBy(() -> body.stepAlong(Double.NaN, 1, 8));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> body.stepAlong(0, 1, Double.NaN))
        .withMessage("speed is NaN");
  }

  private static double[] state(Body body) {
    return new double[] {body.x(), body.y(), body.east(), body.north(), body.velocity()};
  }
}
