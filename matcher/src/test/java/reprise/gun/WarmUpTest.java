package reprise.gun;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

  @Test
  void aShortFirstSliceSearchesInEveryTick() {
    PatternGun gun = WarmUp.smallGun();
    var warmUp = new WarmUp(gun);
    int searches = 0;
    for (int tick = 1; tick <= 200; tick++) {
      warmUp.runUntil(System.nanoTime() - 1);
      searches += gun.ensemble().hasAim() ? 1 : 0;
    }

    assertThat(searches).isEqualTo(200);
  }

  @Test
  void alsoAimsWhileTheGunIsHot() {
    var counter = new AimCounter();
    PatternGun gun =
        PatternGun.builder().capacity(WarmUp.CAPACITY).virtualGun("counter", counter).build();
    var warmUp = new WarmUp(gun);
    int putOff = 0;
    for (int tick = 1; tick <= 1000; tick++) {
      int before = counter.aims;
      warmUp.runUntil(System.nanoTime() - 1);
      putOff += counter.aims > before && !gun.ensemble().hasAim() ? 1 : 0;
    }

    assertThat(putOff).isGreaterThan(300);
  }

  @ParameterizedTest
  @CsvSource({"-1, false", "0, false", "1, true"})
  void startsOnlyIfItIsGivenTime(int millis, boolean starts) throws Exception {
    try (var robot = new FreshClasses()) {
      robot
          .loadClass(PatternGun.class.getName())
          .getMethod("warmUp", int.class)
          .invoke(null, millis);

      assertThat(robot.hasLoaded(WarmUp.class)).isEqualTo(starts);
    }
  }

  private static final class AimCounter implements Gun {
    int aims;

    @Override
    public void newRound(double fieldWidth, double fieldHeight) {}

    @Override
    public void scan(
        long tick,
        double myX,
        double myY,
        double enemyX,
        double enemyY,
        double enemyHeading,
        double enemyVelocity,
        double enemyEnergy) {}

    @Override
    public double aimHeading(double fromX, double fromY, double power, int delayTicks) {
      aims++;
      return Double.NaN;
    }
  }

  /** The library as a new robot has it, whatever other tests have warmed up. */
  private static final class FreshClasses extends URLClassLoader {
    FreshClasses() {
      super(new URL[] {PatternGun.class.getProtectionDomain().getCodeSource().getLocation()}, null);
    }

    boolean hasLoaded(Class<?> type) {
      return findLoadedClass(type.getName()) != null;
    }
  }

  private static String aimAtAFreshScan(PatternGun gun) {
    gun.newRound(800, 600);
    gun.scan(1, 100, 100, 400, 300, 1, 8, 100);
    return gun.aim(100, 100, 2).toString();
  }
}
