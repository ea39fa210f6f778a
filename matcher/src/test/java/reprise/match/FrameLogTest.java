package reprise.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import org.junit.jupiter.api.Test;

class FrameLogTest {
  private final FrameLog log = FrameLog.builder().capacity(3).build();

  @Test
  void evictsTheOldestAndKeepsNumbersAndUnroundedValues() {
    for (int frame = 0; frame < 5; frame++) {
      log.append(frame / 3.0, frame / 70.0, frame == 3);
    }
    assertThat(new long[] {log.oldest(), log.newest(), log.size()}).containsExactly(2, 4, 3);
    assertThat(log.velocity(2)).isEqualTo(2 / 3.0);
    assertThat(log.turnRadians(4)).isEqualTo(4 / 70.0);
    assertThat(new boolean[] {log.wallContact(3), log.wallContact(4)}).containsExactly(true, false);
    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> log.velocity(1))
        .withMessageContaining("2 to 4");
  }

  @Test
  void refusesNaNAndStaysAsItWas() {
    log.append(1, 0, false);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> log.append(2, Double.NaN, false))
        .withMessageContaining("turnRadians");
    assertThat(log.newest()).isZero();
    assertThat(log.velocity(0)).isEqualTo(1);
  }

  @Test
  void foldsTheWeightsIntoTheFixedValues() {
    FrameLog weighted = FrameLog.builder().capacity(2).weights(1, 4).build();
    weighted.append(1, Math.toRadians(1), false);
    assertThat(weighted.fixedTurn(0)).isPositive().isEqualTo(4 * weighted.fixedVelocity(0));
  }

  @Test
  void givesEachLevelItsOwnSymbol() {
    FrameLog coarse = FrameLog.builder().capacity(9).symbols(3, 3).build();
    for (int symbol = 0; symbol < 9; symbol++) {
      int velocity = 8 * (symbol / 3 - 1);
      coarse.append(velocity, Math.toRadians(10 * (symbol % 3 - 1)), false);
      assertThat(coarse.symbol(symbol)).isEqualTo(symbol);
    }
  }

  @Test
  void refusesBadSettingsByName() {
    FrameLog.Builder builder = FrameLog.builder();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.capacity(0))
        .withMessageContaining("capacity");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.weights(0, 0))
        .withMessageContaining("weights");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.weights(1, Double.NaN))
        .withMessageContaining("turn weight");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.symbols(17, 17))
        .withMessageContaining("symbols");
  }
}
