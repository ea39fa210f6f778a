package reprise.classic;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WarmUpsTest {
  @ParameterizedTest
  @CsvSource({"1, 0, 240", "1, 160, 80", "0.5, 40, 100", "1, 240, 0", "1, 4000, 0"})
  void aSlowStartLeavesLessToWarmUpIn(double share, long spentMillis, int millis) {
    assertThat(WarmUps.millis(share, spentMillis * 1_000_000)).isEqualTo(millis);
  }
}
