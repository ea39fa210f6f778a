package reprise.internal.aim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class HistoryTest {
  @Test
  void findsARepeatInTheIndexOnceItHasLeftTheExactSearch() {
    var settings = new Settings();
    settings.budget = 10_000;
    var history = new History(settings);
    wander(history, 1, 200);
    wander(history, 2, 2 * Budget.exactFrames(settings.budget));
    wander(history, 1, 100);

    var frames = new long[history.mostMatches()];
    int found = history.find(30, frames, new Budget(settings.budget));

    assertThat(found).isGreaterThan(settings.matches);
    assertThat(frames[0]).isEqualTo(99);
  }

  private static void wander(History history, long seed, int frames) {
    var random = new Random(seed);
    for (int frame = 0; frame < frames; frame++) {
      history.append(random.nextInt(-8, 9), 0, false);
    }
  }
}
