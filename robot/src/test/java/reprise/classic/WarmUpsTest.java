package reprise.classic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import reprise.gun.Platform;
import reprise.tactics.Pilot;
import reprise.turn.Round;

class WarmUpsTest {
  private final Round round = new Round(Platform.CLASSIC, 800, 600);

  @Test
  void aSlowStartLeavesNoTimeToWarmUpIn() {
    assertThat(turnsLeftAfterAStartIn(-1)).isEqualTo(turnsLeft(Pilot.builder().build()));
    assertThat(turnsLeftAfterAStartIn(3600)).isZero();
  }

  private int turnsLeftAfterAStartIn(long seconds) {
    Pilot pilot = Pilot.builder().build();
    WarmUps.play(pilot, round, System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds));
    return turnsLeft(pilot);
  }

  private int turnsLeft(Pilot pilot) {
    int turns = 0;
    while (pilot.warmUp(round)) {
      turns++;
    }
    return turns;
  }
}
