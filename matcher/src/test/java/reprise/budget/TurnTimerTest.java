package reprise.budget;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import reprise.Allocations;

class TurnTimerTest {
  private final TurnTimer timer = new TurnTimer();

  @Test
  void keepsTheMeanAndTheWorstOfTheTurnsThatWereStopped() {
    assertThat(timer.stop()).isZero();
    timer.start();
    long first = timer.stop();
    timer.start();
    timer.start();
    long second = timer.stop();
    assertThat(timer.turns()).isEqualTo(2);
    assertThat(timer.worstNanos()).isEqualTo(Math.max(first, second));
    assertThat(timer.meanNanos()).isEqualTo((first + second) / 2.0);
    timer.reset();
    assertThat(
            new double[] {(double) timer.turns(), (double) timer.worstNanos(), timer.meanNanos()})
        .containsOnly(0);
  }

  @Test
  void timesNoTurnThatEndsInAnotherTickButCountsIt() {
    timer.start(700);
    assertThat(timer.stop(0)).isZero();
    timer.start(1);
    timer.start(1);
    timer.stop(1);
    assertThat(new long[] {timer.turns(), timer.untimedTurns()}).containsExactly(1, 1);
  }

  @Test
  void allocatesNothing() {
    Runnable turn =
        () -> {
          timer.start();
          timer.stop();
        };
    assertThat(Allocations.bytesOf(turn)).isZero();
  }
}
