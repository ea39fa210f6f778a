package reprise.internal.vote;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import reprise.internal.compose.Composition;
import reprise.internal.guns.HeadingGun;
import reprise.internal.guns.ReplayGun;
import reprise.internal.guns.Settings;
import reprise.internal.scan.Track;
import reprise.physics.Physics;

/** How the budget is shared once the exactly matched log is full. */
class EnsembleTest {
  private static final int BUDGET = 100_000;
  private static final int INDEXED_FRAME = 500;

  private final Track track = new Track(Physics.CLASSIC);
  private Ensemble ensemble;
  private long tick;

  @BeforeEach
  void fill() {
    track.newRound(800, 600);
    var settings = new Settings();
    settings.budget = BUDGET;
    var fallback = new HeadingGun("fallback", false);
    fallback.headingRadians = Double.NaN;
    ensemble =
        new Composition(settings, track) {
          @Override
          protected int paths(int most) {
            return 1;
          }
        }.build(List.of(fallback));
    for (int frame = 0; frame < 5000; frame++) {
      scanAfter(1);
    }
  }

  @Test
  void chargesAScanForEveryFrameOfAGap() {
    scanAfter(5);

    assertThat(ensemble.budget().spent()).isEqualTo(5 * 2 * INDEXED_FRAME);
  }

  @Test
  void countsAllOfTheLongestGapAndLeavesTheAimHalfTheLowestBound() {
    for (int skip = 0; skip < 5; skip++) {
      ensemble.budget().onSkippedTurn();
    }
    scanAfter(Track.MAX_GAP_TICKS);

    int scan = Track.MAX_GAP_TICKS * 2 * INDEXED_FRAME;
    assertThat(ensemble.budget().spent()).isEqualTo(scan);
    assertThat(workOfAnAim() - scan).isBetween(1, ensemble.budget().bound() / 2 + 1);
    assertThat(ensemble.leader()).isIn("pattern", "context");
  }

  @Test
  void aGunWithoutPatternsPaysNothingForTheirUpkeep() {
    ensemble =
        new Composition(new Settings(), track) {
          @Override
          protected List<ReplayGun> replayGuns() {
            return List.of(knnGun());
          }
        }.build(List.of());
    for (int frame = 0; frame < 100; frame++) {
      scanAfter(1);
    }
    assertThat(ensemble.budget().spent()).isEqualTo(INDEXED_FRAME);
  }

  private int workOfAnAim() {
    assertThat(ensemble.aimRadians(100, 300, 2, 1)).isFinite();
    return ensemble.budget().spent();
  }

  /** The enemy circles the middle of the field. */
  private void scanAfter(int ticks) {
    tick += ticks;
    double radians = 0.05 * tick;
    double x = 400 - 100 * Math.cos(radians);
    track.scan(tick, 100, 300, x, 300 + 100 * Math.sin(radians), radians, 5, 100, ensemble);
  }
}
