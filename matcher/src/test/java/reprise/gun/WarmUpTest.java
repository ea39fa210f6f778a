package reprise.gun;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class WarmUpTest {
  @Test
  void playsTheSameBattleInOneGoOrATickAtATime() {
    PatternGun whole = WarmUp.smallGun();
    assertThat(new WarmUp(whole).runUntil(System.nanoTime() + TimeUnit.DAYS.toNanos(1))).isTrue();

    PatternGun sliced = WarmUp.smallGun();
    var warmUp = new WarmUp(sliced);
    int calls = 1;
    while (!warmUp.runUntil(System.nanoTime() - 1)) {
      calls++;
    }

    assertThat(calls).isGreaterThan(WarmUp.CAPACITY);
    assertThat(aimAtAFreshScan(sliced)).isEqualTo(aimAtAFreshScan(whole));
  }

  private static String aimAtAFreshScan(PatternGun gun) {
    gun.newRound(800, 600);
    gun.scan(1, 100, 100, 400, 300, 1, 8, 100);
    return gun.aim(100, 100, 2).toString();
  }
}
