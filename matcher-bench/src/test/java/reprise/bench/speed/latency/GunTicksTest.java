package reprise.bench.speed.latency;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import reprise.bench.recordings.format.load.Recording;
import reprise.bench.speed.workload.Input;
import reprise.gun.Gun;

class GunTicksTest {
  private final StringBuilder calls = new StringBuilder(0);

  @Test
  void aimsInTheLastTwoTicksOfSixteenAndTimesEveryTick() throws IOException {
    TickTimes times = new GunTicks(new Diary(), Input.STILL, Recording.bundled(), false).time(32);

    assertThat(calls).hasToString("R" + ("s".repeat(14) + "sa" + "saF").repeat(2));
    assertThat(times.all().getTotalCount()).isEqualTo(32);
    assertThat(times.aiming().getTotalCount()).isEqualTo(4);
    assertThat(times.allocatedBytes()).as("the diary's growth").isPositive();
  }

  @Test
  void aRobotThatAlwaysAimsFiresBeforeItsAim() throws IOException {
    TickTimes times = new GunTicks(new Diary(), Input.STILL, Recording.bundled(), true).time(32);

    assertThat(calls).hasToString("R" + ("sFa" + "sa".repeat(15)).repeat(2));
    assertThat(times.aiming().getTotalCount()).isEqualTo(32);
  }

  @Test
  void timesSurviveTheTripFromAChildJvm() throws IOException {
    GunTicks run = new GunTicks(new Diary(), Input.NOISE, Recording.bundled(), false);
    run.scanUntil(100);
    TickTimes times = run.time(64);

    assertThat(TickTimes.decode("a warning\n" + times.encode() + "\n")).containsExactly(times);
    assertThat(times.firstTick()).isEqualTo(100);
  }

  private final class Diary implements Gun {
    @Override
    public void newRound(double width, double height) {
      calls.append('R');
    }

    @Override
    public void scan(
        long tick,
        double myX,
        double myY,
        double x,
        double y,
        double heading,
        double velocity,
        double energy) {
      calls.append('s');
    }

    @Override
    public double aimHeading(double fromX, double fromY, double power, int delayTicks) {
      calls.append('a');
      return 0;
    }

    @Override
    public void fired(double power) {
      calls.append('F');
    }
  }
}
