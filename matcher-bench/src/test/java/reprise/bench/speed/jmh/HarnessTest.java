package reprise.bench.speed.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import reprise.bench.BadInputException;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.Samples;
import reprise.bench.speed.fork.Jvm;
import reprise.bench.speed.fork.TurnLimit;
import reprise.bench.speed.peers.ContestantKind;
import reprise.bench.speed.workload.Case;

class HarnessTest {
  @Test
  void tellsAContestantThatAllocatesFromOneThatDoesNot() throws IOException {
    Case naive = new Case(ContestantKind.NAIVE, 1000, 16, 1);
    Source source = new Source(Samples.CIGARET.toString(), ReadOptions.STANDARD);

    Measurements results =
        new Harness(Jvm.current(), source, new Effort(2, 5, 50))
            .run(List.of(naive, naive.with(ContestantKind.OBJECT_LIST)));

    assertThat(results.all().get(0).entry().bytesPerTick()).isZero();
    assertThat(results.all().get(1).entry().bytesPerTick()).isGreaterThanOrEqualTo(32);
    assertThat(results.table(new TurnLimit(1)).toString()).contains(" 1x ", "skips turns");
  }

  @Test
  void refusesAFlagThatTheJvmDoesNotKnow() {
    assertThatThrownBy(() -> Jvm.current().with("-XX:+NoSuchFlag").describe())
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("Unrecognized VM option");
  }

  @Test
  void theVerdictFollowsTheShareOfTheLimit() {
    TurnLimit limit = new TurnLimit(4e6);

    assertThat(limit.share(50_000)).isEqualTo("1.25 %");
    assertThat(List.of(limit.verdict(1e6), limit.verdict(1.1e6), limit.verdict(4.1e6)))
        .containsExactly("fits", "tight", "skips turns");
  }
}
