package reprise.gun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import reprise.Allocations;
import reprise.Recording;
import reprise.Recording.Row;
import reprise.match.MatcherKind;

class PatternGunTest {
  private static final List<Row> CRAZY = Recording.read(Recording.CRAZY);

  @ParameterizedTest
  @ValueSource(strings = {Recording.CRAZY, Recording.WALLS, Recording.FLOOD_MINI})
  void outshootsEverySimpleGun(String robot) {
    List<Row> rows = Recording.read(robot);
    double rate = Range.hitRate(PatternGun.builder().build(), rows);
    for (SimpleGun simple : SimpleGun.values()) {
      assertThat(rate)
          .as(simple.label())
          .isGreaterThan(Range.hitRate(simple.create(Platform.CLASSIC), rows));
    }
  }

  @Test
  void theChanceAtAnotherHeadingFallsAwayFromTheAimAndEndsWithTheNextScan() {
    PatternGun gun = PatternGun.builder().build();
    CRAZY.subList(0, 500).forEach(row -> row.showTo(gun));
    Aim aim = gun.aim(100, 100, 2);

    assertThat(aim.chanceAt(aim.heading())).isEqualTo(aim.confidence());
    assertThat(aim.chanceAt(aim.heading() + 0.001))
        .isBetween(aim.confidence() / 2, aim.confidence());
    assertThat(aim.chanceAt(aim.heading() + 2)).isZero();
    CRAZY.get(500).showTo(gun);
    assertThat(aim.chanceAt(aim.heading() + 0.001)).isZero();
  }

  @Test
  void classicAimsAlikeWithEveryExactMatcher() {
    double rate = Range.hitRate(PatternGun.classic().build(), CRAZY);
    assertThat(rate).isGreaterThan(Range.hitRate(SimpleGun.LINEAR.create(Platform.CLASSIC), CRAZY));
    assertThat(Range.hitRate(PatternGun.classic().matcher(MatcherKind.NAIVE).build(), CRAZY))
        .isEqualTo(rate);
  }

  @ParameterizedTest
  @EnumSource(SimpleGun.class)
  void fallsBackWithNoMatchAndSaysSo(SimpleGun simple) {
    PatternGun gun = PatternGun.builder().fallback(simple).build();
    Gun alone = simple.create(Platform.CLASSIC);
    assertThat(gun.aim(100, 100, 2).gun()).isEqualTo("none");
    for (Row row : CRAZY.subList(0, 6)) {
      row.showTo(gun);
      row.showTo(alone);
    }
    Aim aim = gun.aim(100, 100, 2);
    assertThat(aim.gun()).isEqualTo(simple.label());
    assertThat(aim.heading()).isCloseTo(alone.aimHeading(100, 100, 2, 1), within(1e-9));
  }

  /** Tank Royale has shown the second energy for a bot that had fired its last. */
  @ParameterizedTest
  @ValueSource(doubles = {0, 5.3e-15})
  void firesStraightAtADisabledEnemy(double energy) {
    PatternGun gun = PatternGun.builder().build();
    CRAZY.forEach(row -> row.showTo(gun));
    gun.scan(9999, 100, 100, 400, 400, 0, 8, energy);
    assertThat(gun.aim(100, 100, 1).heading()).isCloseTo(Math.PI / 4, within(1e-3));
  }

  @Test
  void followsAVirtualGunThatHitsMore() {
    List<Row> rows = Recording.read(Recording.FLOOD_MINI);
    PatternGun gun = PatternGun.builder().virtualGun("seer", new Seer(rows)).build();
    assertThat(Range.hitRate(gun, rows)).isGreaterThan(0.7);
    assertThat(gun.aim(rows.get(0).myX(), rows.get(0).myY(), 3).gun()).isEqualTo("seer");
  }

  @Test
  void refusesNaNByNameAndStaysAsItWas() {
    PatternGun refused = PatternGun.builder().build();
    PatternGun plain = PatternGun.builder().build();
    for (Row row : CRAZY.subList(0, 500)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> refused.scan(row.tick(), 1, 1, 2, 2, 0, Double.NaN, 100))
          .withMessageContaining("enemyVelocity");
      row.showTo(refused);
      row.showTo(plain);
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> refused.aim(1, 1, Double.NaN))
        .withMessageContaining("power");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> refused.newRound(800, -1))
        .withMessageContaining("fieldHeight");
    assertThat(refused.aimHeading(50, 50, 3, 1)).isEqualTo(plain.aimHeading(50, 50, 3, 1));
  }

  @Test
  void refusesAScanBeforeItKnowsTheField() {
    assertThatThrownBy(() -> PatternGun.builder().build().scan(1, 1, 1, 50, 50, 0, 0, 100))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("newRound");
  }

  @Test
  void aimsAtAnEnemyThatHasLongBeenOutOfSight() {
    PatternGun gun = PatternGun.builder().build();
    CRAZY.subList(0, 500).forEach(row -> row.showTo(gun));
    assertThat(gun.aimHeading(50, 50, 3, 5000)).isEqualTo(gun.aimHeading(50, 50, 3, 100));
  }

  @Test
  void refusesBadSettingsByName() {
    PatternGun.Builder builder = PatternGun.builder();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.window(0))
        .withMessageContaining("window");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.matches(0))
        .withMessageContaining("matches");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.budget(5))
        .withMessageContaining("budget");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.capacity(10).build())
        .withMessageContaining("capacity");
  }

  @Test
  void refusesAVirtualGunUnderABuiltInName() {
    for (String name : List.of("none", "pattern", "linear")) {
      assertThatThrownBy(
              () ->
                  PatternGun.builder().virtualGun(name, SimpleGun.LINEAR.create(Platform.CLASSIC)))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining(name);
    }
  }

  @Test
  void refusesToShareAVirtualGun() {
    var builder =
        PatternGun.builder().virtualGun("mine", SimpleGun.LINEAR.create(Platform.CLASSIC));
    builder.build();

    assertThatThrownBy(builder::build).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void allocatesNothingWhileItEvicts() {
    PatternGun gun = PatternGun.builder().capacity(6000).budget(20_000).build();
    Runnable battle =
        () -> {
          for (int i = 0; i < CRAZY.size(); i++) {
            CRAZY.get(i).showTo(gun);
            if (i % 16 == 0) {
              gun.aim(100, 100, 2);
              gun.fired(2);
            }
          }
        };
    assertThat(Allocations.bytesOf(battle)).isZero();
  }

  @Test
  void halvesItsBoundOnASkippedTurnAndRecoversSlowly() {
    PatternGun gun = PatternGun.builder().budget(80_000).build();
    gun.turnSkipped();
    assertThat(gun.workBound()).isEqualTo(40_000);
    for (int skip = 0; skip < 9; skip++) {
      gun.turnSkipped();
    }
    assertThat(gun.workBound()).isEqualTo(10_000);
    assertThat(Range.hitRate(gun, CRAZY))
        .isGreaterThan(Range.hitRate(SimpleGun.LINEAR.create(Platform.CLASSIC), CRAZY));
    assertThat(gun.workBound()).isBetween(11_000, 20_000);
    for (int pass = 0; pass < 6; pass++) {
      CRAZY.forEach(row -> row.showTo(gun));
    }
    assertThat(gun.workBound()).isEqualTo(80_000);
  }

  /** Missed scans, jumps, new rounds, a disabled enemy, point-blank range and huge fields. */
  @Property(seed = "1", tries = 40)
  void survivesAnyBattleWithinItsBudget(@ForAll long seed, @ForAll boolean classic) {
    var random = new Random(seed);
    int budget = 10_000 << random.nextInt(5);
    int scanWork = 0;
    PatternGun gun =
        (classic ? PatternGun.classic() : PatternGun.builder())
            .capacity(200 + random.nextInt(4000))
            .budget(budget)
            .build();
    double size = random.nextBoolean() ? 800 : 5000;
    gun.newRound(size, size);
    double myX = random.nextDouble(size);
    double myY = random.nextDouble(size);
    for (Row row : CRAZY) {
      switch (random.nextInt(400)) {
        case 0 -> gun.newRound(size, size);
        case 1 -> gun.turnSkipped();
        case 2 -> gun.scan(random.nextLong(), myX, myY, -5, 9000, 1e9, 100, -3);
        case 3 -> gun.fired(random.nextDouble(-1, 5));
        default -> {}
      }
      if (random.nextInt(5) > 0) {
        gun.scan(
            row.tick(), myX, myY, row.x(), row.y(), row.heading(), row.velocity(), row.energy());
        scanWork = gun.workSpent();
        // The manual's bound on a scan, for each frame of the longest
        // gap.
        assertThat(scanWork).isLessThanOrEqualTo(9 * (500 + budget / 16));
      }
      if (random.nextInt(8) == 0) {
        boolean pointBlank = random.nextInt(9) == 0;
        Aim aim =
            gun.aim(
                pointBlank ? row.x() : myX,
                pointBlank ? row.y() : myY,
                random.nextDouble(4),
                random.nextInt(3));
        assertThat(aim.heading()).isBetween(0.0, 2 * Math.PI);
        assertThat(aim.confidence()).isBetween(0.0, 1.0);
        assertThat(gun.workSpent())
            .isLessThanOrEqualTo(Math.max(gun.workBound(), scanWork + (gun.workBound() + 1) / 2));
        gun.fired(2);
      }
    }
  }

  /** A gun that reads the recording ahead. */
  private static final class Seer implements Gun {
    private final List<Row> rows;
    private int next;

    Seer(List<Row> rows) {
      this.rows = rows;
    }

    @Override
    public void newRound(double fieldWidth, double fieldHeight) {}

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
      next++;
    }

    @Override
    public double aimHeading(double x, double y, double power, int delayTicks) {
      for (int step = 0; ; step++) {
        Row row = rows.get(Math.min(next + step, rows.size() - 1));
        if (Math.hypot(row.x() - x, row.y() - y) < 11 * (step + 1)) {
          return Math.atan2(row.x() - x, row.y() - y);
        }
      }
    }
  }
}
