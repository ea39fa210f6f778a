package reprise.bench.arena.battle.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.bench.arena.battle.TurnTimes;

class TurnTallyTest {
  private final TurnTally tally = new TurnTally();

  @ParameterizedTest
  @ValueSource(ints = {1, 999, 1000, 1001, 2000, 54_321})
  void agreesWithTheSortedTimes(int turns) {
    long[] nanos =
        new Random(turns).doubles(turns).mapToLong(u -> (long) Math.pow(1e10, u)).toArray();
    for (long each : nanos) {
      tally.turnTaken(1, 2, each, 2 * each);
    }
    Arrays.sort(nanos);
    long tail = nanos[turns - 1 - turns / 1000];

    TurnTimes times = tally.times();
    assertThat(times.turns()).isEqualTo(turns);
    assertThat(times.cpu().meanNanos()).isEqualTo(Arrays.stream(nanos).sum() / turns);
    assertThat(times.cpu().p999Nanos()).isBetween(tail, tail + tail / 100);
    assertThat(times.wall().worst().nanos()).isEqualTo(2 * nanos[turns - 1]);
  }

  @Test
  void keepsTheStartAndARoundsFirstTurnApart() {
    tally.started(900, 950);
    tally.turnTaken(1, 1, 80, 85);
    tally.turnTaken(1, 2, 10, 70);
    tally.started(100, 150);
    tally.turnTaken(2, 7, 30, 31);

    assertThat(tally.times().cpu())
        .isEqualTo(
            new TurnTimes.Clock(
                40, 80, new TurnTimes.Worst(80, 1, 1), new TurnTimes.Worst(30, 2, 7), 900));
    assertThat(tally.times().wall().worstAfterFirst()).isEqualTo(new TurnTimes.Worst(70, 1, 2));
  }

  @Test
  void aRobotThatNeverStartedHasNoTimes() {
    assertThat(tally.times()).isEqualTo(TurnTimes.NONE);
  }
}
