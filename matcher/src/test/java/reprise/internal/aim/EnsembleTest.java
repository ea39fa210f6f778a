package reprise.internal.aim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import reprise.internal.physics.Physics;

/** How the budget is shared once the exactly matched log is full. */
class EnsembleTest {
  private static final double[] SILENT_FALLBACK = {Double.NaN};
  private static final int BUDGET = 100_000;

  private final Track track = new Track(Physics.CLASSIC);
  private Ensemble ensemble;
  private long tick;

  @BeforeEach
  void fill() {
    track.newRound(800, 600);
    var settings = new Settings();
    settings.budget = BUDGET;
    settings.omitted.addAll(List.of(Part.MANY_PATHS, Part.RECENT_GUN));
    ensemble = new Ensemble(settings, track, new String[] {"fallback"});
    for (int frame = 0; frame <= Budget.exactFrames(BUDGET); frame++) {
      scanAfter(1);
    }
  }

  @Test
  void chargesAScanForEveryFrameOfAGap() {
    int usual = workOfAnAim();
    scanAfter(5);

    int rolled = Budget.exactFrames(BUDGET) / Budget.ROLLED_FRAMES;
    assertThat(workOfAnAim() - usual).isBetween(3 * rolled, 5 * rolled);
  }

  @Test
  void keepsToTheLowestBoundAfterTheLongestGap() {
    for (int skip = 0; skip < 5; skip++) {
      ensemble.budget().onSkippedTurn();
    }
    scanAfter(Track.MAX_GAP_TICKS);

    assertThat(workOfAnAim()).isBetween(BUDGET / 16, ensemble.budget().bound());
    assertThat(ensemble.leader()).isIn("pattern", "context");
  }

  private int workOfAnAim() {
    assertThat(ensemble.aimRadians(100, 300, 2, 1, SILENT_FALLBACK)).isFinite();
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
