package reprise.internal.guns;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import reprise.match.FrameLog;
import reprise.match.Matches;

class PatternSearchTest {
  private final FrameLog log = FrameLog.builder().build();

  @Test
  void findsARepeatBehindMoreNoiseThanItsWorkCouldRead() {
    var budget = new Budget(10_000);
    var search = new PatternSearch(log, new Settings(), budget);
    wander(search, 1, 200);
    wander(search, 2, 20_000);
    wander(search, 1, 100);

    var matches = new Matches(12);
    budget.onScan();
    search.find(30, 10_000, matches);

    assertThat(matches.frame(0)).isEqualTo(99);
    assertThat(budget.spent()).isBetween(1, 10_000);
  }

  private void wander(PatternSearch search, long seed, int frames) {
    var random = new Random(seed);
    for (int frame = 0; frame < frames; frame++) {
      log.append(random.nextInt(-8, 9), 0, false);
      search.onFrame();
    }
  }
}
