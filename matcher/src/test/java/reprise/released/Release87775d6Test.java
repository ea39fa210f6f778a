package reprise.released;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import reprise.budget.TurnTimer;
import reprise.gun.Aim;
import reprise.gun.Gun;
import reprise.gun.PatternGun;
import reprise.gun.Platform;
import reprise.gun.SimpleGun;

/**
 * A client of the release of commit 87775d6. It uses only what that release's manual shows, and
 * expects what the manual promises. It passes on that release, so do not adapt it to a later one.
 */
class Release87775d6Test {
  /** An enemy that swings along y = 400, and that no simple gun can foretell. */
  static double x(long tick) {
    return 400 + 50 * Math.sin(tick * Math.PI / 20);
  }

  static void scan(Gun gun, long tick) {
    gun.scan(tick, 400, 100, x(tick), 400, Math.PI / 2, x(tick) - x(tick - 1), 100);
  }

  /** Whether a bullet of power 2 from (400, 100), ordered in the tick after an aim, hits it. */
  static boolean hits(long aimTick, double heading) {
    return Math.abs(400 + 300 * Math.tan(heading) - x(aimTick + 21)) < 22;
  }

  @Test
  void everyAimOfARobotThatAimsInEveryTickFollowsThePattern() {
    PatternGun gun = PatternGun.builder().build();
    gun.newRound(800, 600);
    List<Boolean> afterShots = new ArrayList<>();
    for (long tick = 1; tick <= 1500; tick++) {
      scan(gun, tick);
      boolean fires = tick % 14 == 0;
      if (fires) {
        gun.fired(2);
      }
      Aim aim = gun.aim(400, 100, 2);
      if (fires && tick > 700) {
        assertThat(aim.gun()).isIn("pattern", "context");
        assertThat(gun.explain(3).matches()).isNotEmpty();
        afterShots.add(hits(tick, aim.heading()));
      }
    }

    assertThat(afterShots).hasSizeGreaterThan(50).containsOnly(true);
  }

  @Test
  void theFallbackAimsUntilAMatchConvinces() {
    PatternGun gun =
        PatternGun.builder().platform(Platform.TANK_ROYALE).fallback(SimpleGun.HEAD_ON).build();
    gun.newRound(800, 600);
    gun.scan(1, 100, 100, 100, 400, 0, 8, 100);

    assertThat(gun.aim(100, 100, 2).gun()).isEqualTo("head-on");
    assertThat(gun.aim(100, 100, 2).heading()).isCloseTo(90, within(1e-3));
  }

  @Test
  void aSkippedTurnHalvesTheBound() {
    PatternGun gun = PatternGun.builder().capacity(1000).budget(80_000).build();
    gun.turnSkipped();

    assertThat(gun.workBound()).isEqualTo(40_000);
  }

  @Test
  void badCallsAreRefused() {
    PatternGun gun = PatternGun.classic().capacity(1000).build();

    assertThatIllegalStateException().isThrownBy(() -> scan(gun, 1));
    gun.newRound(800, 600);
    assertThatIllegalArgumentException().isThrownBy(() -> gun.aim(Double.NaN, 100, 2));
  }

  @Test
  void aTimerCountsTheTurnsThatWereStopped() {
    var timer = new TurnTimer();
    timer.start();
    long nanos = timer.stop();

    assertThat(timer.turns()).isEqualTo(1);
    assertThat(timer.worstNanos()).isEqualTo(nanos);
  }
}
