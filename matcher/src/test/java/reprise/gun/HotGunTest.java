package reprise.gun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.Recording;
import reprise.Recording.Row;

/** A robot that fires along its last aim and aims after every scan, as examples/editor's does. */
class HotGunTest {
  private static final List<Row> CRAZY =
      Recording.read(Recording.CRAZY).stream().filter(row -> row.energy() > 0).limit(3000).toList();
  private static final double POWER = 3;

  @ParameterizedTest
  @CsvSource({"1,0,0.1", "4,0,0.1", "8,0,0.1", "1,0.25,0.1", "4,0.25,0.1", "1,0,0.3", "1,0,0.05"})
  void hitsAsOftenAsWithWholeAims(int ticksPerScan, double lost, double coolingRate) {
    var whole = new Sniper(PatternGun.builder().wholeAims().build(), true);
    var told = new Sniper(PatternGun.builder().build(), true);
    var untold = new Sniper(PatternGun.builder().build(), false);
    List.of(whole, told, untold).forEach(each -> each.fight(ticksPerScan, lost, coolingRate));

    assertThat(untold.headings).hasSizeGreaterThan(50).isEqualTo(whole.headings);
    assertThat(untold.cheapAims).isZero();
    assertThat(told.cheapShots).isZero();
    assertThat(told.hits).isPositive().isCloseTo(whole.hits, within(whole.headings.size() / 20));
  }

  @Test
  void searchesOnlyInTheLastTwoTicksOnceItIsToldItsHeat() {
    var told = new Sniper(PatternGun.builder().build(), true);
    told.fight(1, 0, 0.1);

    assertThat((double) told.cheapAims / CRAZY.size()).isCloseTo(14.0 / 16, within(0.02));
  }

  @Test
  void theAimBeforeTheOneThatFiresIsRoughAndNear() {
    PatternGun told = PatternGun.builder().build();
    PatternGun whole = PatternGun.builder().wholeAims().build();
    int near = 0;
    int shots = 0;
    double rough = 0;
    for (int i = 0; i < CRAZY.size(); i++) {
      Row row = CRAZY.get(i);
      int ticksToCool = 16 - i % 16;
      for (PatternGun gun : List.of(whole, told)) {
        row.showTo(gun);
        gun.gunHeat(ticksToCool * 0.1, 0.1);
      }
      whole.aim(row.myX(), row.myY(), POWER);
      double heading = told.aim(row.myX(), row.myY(), POWER).heading();
      if (ticksToCool == 2 && i > 1000) {
        assertThat(told.workSpent()).isLessThan(whole.workSpent() / 2);
        rough = heading;
      } else if (ticksToCool == 1 && i > 1010) {
        assertThat(told.workSpent()).isGreaterThan(whole.workSpent() / 2);
        shots++;
        near += Math.abs(Math.IEEEremainder(heading - rough, 2 * Math.PI)) < Math.PI / 9 ? 1 : 0;
      }
      if (ticksToCool == 1) {
        List.of(whole, told).forEach(gun -> gun.fired(POWER));
      }
    }
    assertThat(near).isGreaterThan(shots * 9 / 10);
  }

  @Test
  void learnsThatARobotAimsTwiceAndUnlearnsItAtOnce() {
    PatternGun gun = PatternGun.builder().build();
    List<Boolean> firstWasRough = new ArrayList<>();
    for (int i = 0; i < 1000 + 16 * 32; i++) {
      Row row = CRAZY.get(i);
      row.showTo(gun);
      int shot = Math.floorDiv(i - 1000, 16);
      int tick = Math.floorMod(i - 1000, 16);
      if (shot >= 0 && tick < (shot == 11 ? 1 : 2)) {
        gun.aim(row.myX(), row.myY(), POWER);
        boolean rough = gun.workSpent() < 20_000;
        assertThat(rough && tick == 1).isFalse();
        if (tick == 0) {
          firstWasRough.add(rough);
        }
      }
      if (shot >= 0 && tick == 2) {
        gun.fired(POWER);
      }
    }
    // Shot 11 went along a rough aim, so the habit then takes 16 shots to form, not 8.
    assertThat(IntStream.range(0, 32).filter(firstWasRough::get))
        .containsExactly(8, 9, 10, 11, 28, 29, 30, 31);
  }

  @Test
  void theHeatHoldsForOneAim() {
    PatternGun gun = PatternGun.builder().build();
    CRAZY.subList(0, 200).forEach(row -> row.showTo(gun));

    gun.gunHeat(1.6, 0.1);
    assertThat(gun.aim(400, 300, POWER).gun()).isEqualTo("circular");
    assertThat(gun.ensemble().hasAim()).isFalse();
    gun.aim(400, 300, POWER);
    assertThat(gun.ensemble().hasAim()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"NaN,0.1,heat", "-1,0.1,heat", "1,0,coolingRate", "1,Infinity,coolingRate"})
  void refusesAHeatThatNoGunHas(double heat, double coolingRate, String name) {
    PatternGun gun = PatternGun.builder().capacity(100).build();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> gun.gunHeat(heat, coolingRate))
        .withMessageContaining(name);
  }

  @Test
  void explainsAnAimThatItPutOff() {
    PatternGun gun = PatternGun.builder().build();
    CRAZY.subList(0, 200).forEach(row -> row.showTo(gun));
    gun.gunHeat(1.6, 0.1);
    gun.aim(400, 300, POWER);

    assertThat(gun.explain(1).matches()).hasSize(1);
  }

  private static final class Sniper {
    final List<Double> headings = new ArrayList<>();
    int hits;
    int cheapAims;
    int cheapShots;

    private final PatternGun gun;
    private final boolean tellsHeat;

    Sniper(PatternGun gun, boolean tellsHeat) {
      this.gun = gun;
      this.tellsHeat = tellsHeat;
    }

    void fight(int ticksPerScan, double lost, double coolingRate) {
      var random = new Random(1);
      double heat = 0;
      double heading = 0;
      boolean cheap = false;
      for (int i = 0; i < CRAZY.size(); i++) {
        Row row = CRAZY.get(i);
        if (row.tick() == 1) {
          gun.newRound(800, 600);
          heat = 3;
        }
        heat = Math.max(0, heat - coolingRate);
        if (row.tick() % ticksPerScan != 0 || random.nextDouble() < lost) {
          continue;
        }
        row.scanWith(gun);
        if (heat < 1e-9) {
          gun.fired(POWER);
          heat = 1.6;
          headings.add(heading);
          hits += Range.hits(CRAZY.subList(i, Math.min(i + 100, CRAZY.size())), heading) ? 1 : 0;
          cheapShots += cheap ? 1 : 0;
        }
        if (tellsHeat) {
          gun.gunHeat(heat, coolingRate);
        }
        heading = gun.aim(row.myX(), row.myY(), POWER).heading();
        cheap = !gun.ensemble().hasAim();
        cheapAims += cheap ? 1 : 0;
      }
    }
  }
}
