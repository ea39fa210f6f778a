package reprise.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import reprise.Allocations;

/** What every matcher promises. */
@ParameterizedClass
@EnumSource(MatcherKind.class)
class MatcherContractTest {
  private final FrameLog log = FrameLog.builder().capacity(200).build();
  private final Matches out = new Matches(3);
  private final MatcherKind kind;
  private final Matcher matcher;

  MatcherContractTest(MatcherKind kind) {
    this.kind = kind;
    matcher = kind.create(log, 3);
  }

  @Test
  void findsNothingUntilAWindowCanBeReplayed() {
    matcher.find(2, out);
    assertThat(out.size()).isZero();
    append(1, 2, 3, 4);
    matcher.find(2, out);
    assertThat(out.size()).isZero();
    append(5);
    matcher.find(2, out);
    assertThat(out.size()).isOne();
    assertThat(out.frame(0)).isEqualTo(2);
  }

  @Test
  void findsARepeatWithScoreZero() {
    append(8, 1, 2, 3, 7, 7, 7, 0, 2, 3, 8, 1, 2, 3);
    matcher.find(2, out);
    assertThat(out.frame(0)).isEqualTo(3);
    assertThat(out.score(0)).isZero();
    assertThat(out.frame(1)).isEqualTo(9);
    assertThat(out.score(1)).isPositive();
  }

  @Test
  void prefersTheNewestWhenTheEnemyStandsStill() {
    append(new double[500]);
    matcher.find(40, out);
    assertThat(new long[] {out.frame(0), out.frame(1), out.frame(2)})
        .containsExactly(459, 458, 457);
  }

  @Test
  void passesOverAMatchWhoseReplayWouldCrossABreak() {
    append(1, 2, 3, 8, 8, 1, 2, 3, 8);
    log.markBreak();
    append(8, 1, 2, 3);
    matcher.find(2, out);
    assertThat(out.frame(0)).isEqualTo(2);
    matcher.find(1, out);
    assertThat(out.frame(0)).isEqualTo(7);
  }

  @Test
  void forgetsWhatWasEvicted() {
    append(1, 2, 3);
    append(new double[194]);
    append(1, 2, 3);
    matcher.find(2, out);
    assertThat(out.score(0)).isZero();
    append(1, 2, 3);
    matcher.find(4, out);
    assertThat(out.score(0)).isPositive();
  }

  @Test
  void catchesUpWithALogThatHadFramesBeforeIt() {
    append(1, 2, 3, 8, 8, 1, 2, 3);
    kind.create(log, 3).find(2, out);
    assertThat(out.frame(0)).isEqualTo(2);
  }

  @Test
  void refusesBadArgumentsByName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> kind.create(log, 0))
        .withMessageContaining("window");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> kind.create(log, 129))
        .withMessageContaining("window");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> kind.create(FrameLog.builder().capacity(8).build(), 8))
        .withMessageContaining("capacity");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> matcher.find(0, out))
        .withMessageContaining("horizon");
  }

  @Test
  void allocatesNothing() {
    var random = new Random(1);
    Runnable ticks =
        () -> {
          for (int tick = 0; tick < 1000; tick++) {
            log.append(random.nextInt(9), 0, false);
            matcher.find(10, out);
          }
        };
    assertThat(Allocations.bytesOf(ticks)).isZero();
  }

  private void append(double... velocities) {
    for (double velocity : velocities) {
      log.append(velocity, 0, false);
    }
  }
}
