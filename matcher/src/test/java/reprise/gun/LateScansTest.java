package reprise.gun;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import reprise.Allocations;
import reprise.Recording;
import reprise.Recording.Row;
import reprise.gun.Disorder.Outcome;

class LateScansTest {
  private static final List<Row> OSCILLATOR = Recording.oscillator(2800);
  private static final List<Row> CRAZY = Recording.read(Recording.CRAZY);
  private static final Outcome IN_ORDER = Disorder.NONE.play(gun().build(), OSCILLATOR, 0);

  private static PatternGun.Builder gun() {
    return PatternGun.builder().capacity(10_000);
  }

  @ParameterizedTest
  @EnumSource(names = {"DOUBLED", "REPEATED_LATE", "ECHOED"})
  void aSecondCopyOfAScanChangesNoAim(Disorder disorder) {
    assertThat(disorder.play(gun().build(), OSCILLATOR, 1)).isEqualTo(IN_ORDER);
    assertThat(disorder.play(SimpleGun.CIRCULAR.create(Platform.CLASSIC), CRAZY, 1))
        .isEqualTo(Disorder.NONE.play(SimpleGun.CIRCULAR.create(Platform.CLASSIC), CRAZY, 1));
  }

  @Property(seed = "1", tries = 14)
  void noDisorderCostsHitsOrSearches(@ForAll Disorder disorder, @ForAll long seed) {
    Outcome outcome = disorder.play(gun().build(), OSCILLATOR, seed);
    assertThat(IN_ORDER.hits()).isGreaterThan(IN_ORDER.headings().size() - 10);
    assertThat(outcome.hits()).isGreaterThanOrEqualTo(IN_ORDER.hits() - 2);
    assertThat(outcome.searches()).isLessThan(IN_ORDER.searches() * 5 / 4);
  }

  @Test
  void aClockThatGoesBackStartsARoundAsNewRoundDoes() {
    PatternGun told = gun().build();
    PatternGun untold = gun().build();
    untold.newRound(800, 600);
    for (Row row : CRAZY) {
      row.showTo(told);
      row.scanWith(untold);
      if (row.tick() % 64 == 1) {
        assertThat(untold.aimHeading(50, 50, 2, 1)).isEqualTo(told.aimHeading(50, 50, 2, 1));
      }
    }
  }

  @Test
  void ordersScansWithoutAllocating() {
    PatternGun gun = gun().build();
    Runnable swapped =
        () -> {
          gun.newRound(800, 600);
          for (int row = 0; row < 1000; row++) {
            OSCILLATOR.get(row ^ 3).scanWith(gun);
          }
        };
    assertThat(Allocations.bytesOf(swapped)).isZero();
  }
}
