package reprise.internal.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import reprise.Recording;
import reprise.Recording.Row;
import reprise.internal.scan.Track;
import reprise.physics.Physics;

class FeaturesTest {
  private static final int TOP = Features.LEVELS - 1;

  private static final class Watcher {
    final Track track = new Track(Physics.CLASSIC);
    final Features features = new Features(track);

    int[] see(int tick, double myX, double x, double y, double heading, double v, double energy) {
      if (tick == 1) {
        track.newRound(800, 600);
      }
      track.scan(tick, myX, 100, x, y, heading, v, energy, features);
      if (tick % 16 == 0) {
        features.onFired(3);
      }
      return features.values();
    }
  }

  @Test
  void aMomentLooksTheSameFromLeftToRightAndDrivenBackwards() {
    var plain = new Watcher();
    var mirrored = new Watcher();
    int compared = 0;
    boolean hasMoved = false;
    for (Row row : Recording.read(Recording.FLOOD_MINI).subList(0, 3000)) {
      double myX = 400 + 100 * Math.sin(row.tick() / 20.0);
      int[] one =
          plain.see(row.tick(), myX, row.x(), row.y(), row.heading(), row.velocity(), row.energy());
      int[] other =
          mirrored.see(
              row.tick(),
              800 - myX,
              800 - row.x(),
              row.y(),
              Math.PI - row.heading(),
              -row.velocity(),
              row.energy());
      // Both start by assuming forwards, so only from the second round do they agree.
      hasMoved |= row.round() > 0;
      for (int feature = 0; hasMoved && feature < Features.COUNT; feature++) {
        assertThat(other[feature])
            .as("feature %d in %s", feature, row)
            .isCloseTo(one[feature], within(1));
        compared++;
      }
    }
    assertThat(compared).isGreaterThan(1000 * Features.COUNT);
  }

  @Test
  void aWallLimitsTheEscapeAngleOnItsSideAlone() {
    var watcher = new Watcher();
    watcher.see(1, 774, 766, 400, Math.PI / 2, 8, 100);
    int[] features = watcher.see(2, 774, 774, 400, Math.PI / 2, 8, 100);

    double freeRadians = Math.atan(1.1 * 8 / 14);
    double wholeRadians = Math.asin(8.0 / 14);
    assertThat(features[Features.ESCAPE_AHEAD] / (double) TOP)
        .isCloseTo(Math.atan(8.0 / 300) / wholeRadians, within(0.005));
    assertThat(features[Features.ESCAPE_BEHIND] / (double) TOP)
        .isCloseTo(freeRadians / wholeRadians, within(0.005));
  }

  @Test
  void aLossOfMoreEnergyThanAShotCostsIsAHit() {
    var watcher = new Watcher();
    for (int tick = 1; tick < 40; tick++) {
      watcher.see(tick, 400, 400, 400, 0, 0, 100);
    }

    assertThat(watcher.see(40, 400, 400, 400, 0, 0, 97)[Features.SINCE_HIT]).isEqualTo(128);
    assertThat(watcher.see(41, 400, 400, 400, 0, 0, 93)[Features.SINCE_HIT]).isZero();
  }
}
