package reprise.internal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import reprise.internal.compose.Composition;
import reprise.internal.features.Features;
import reprise.internal.guns.ReplayGun;
import reprise.internal.guns.Settings;
import reprise.internal.model.Columns;
import reprise.internal.model.EvenPriors;
import reprise.internal.scan.Track;
import reprise.internal.weigh.Metric;
import reprise.physics.Physics;

class SavedWeightsTest {
  private static final List<ReplayGun> DEFAULT_GUNS =
      new Composition(new Settings(), new Track(Physics.CLASSIC)).build(List.of()).replayGuns();

  /** A gun of some other release, with so many columns that start at one weight. */
  private static ReplayGun gun(String name, int columns, float weight) {
    Metric metric = new Metric(new EvenPriors(columns, weight), List.of(), 1);
    return new ReplayGun(name, DEFAULT_GUNS.get(0).source, metric, 0, 1);
  }

  @Test
  void aReleaseWithOtherGunsColumnsAndPriorsTakesTheRatiosThatItKnows() {
    int ageId = 0;
    int retreatId = 17;
    int speedId = 19;
    ReplayGun gone = gun("gone", Columns.COUNT, 1);
    ReplayGun old = gun("kept", Columns.COUNT, 9);
    gone.metric.setRatio(speedId, 9);
    old.metric.setRatio(ageId, 7);
    old.metric.setRatio(retreatId, 0.5);
    Coder coder = Coder.writer(100);
    SavedWeights.write(coder, List.of(gone, old));

    ReplayGun later = gun("kept", Columns.AGE, 20);
    SavedWeights.read(Coder.reader(coder.finish()), List.of(later));

    assertThat(later.metric.weight(Columns.FIRST_FEATURE + Features.RETREAT))
        .isCloseTo(10, withinPercentage(12));
    assertThat(later.metric.weight(Columns.FIRST_FEATURE + Features.SPEED))
        .isCloseTo(20, withinPercentage(0.01));
    assertThat(later.metric.ratio(ageId)).isNaN();
  }

  @Test
  void noTwoIdsShareAWeight() {
    for (ReplayGun gun : DEFAULT_GUNS) {
      Metric metric = gun.metric;
      int[] ids =
          IntStream.range(0, Metric.IDS).filter(id -> !Double.isNaN(metric.ratio(id))).toArray();
      assertThat(ids).hasSize(Columns.COUNT);
      for (int id : ids) {
        assertThat(metric.ratio(id)).as("id %d", id).isCloseTo(1, withinPercentage(0.01));
        metric.setRatio(id, 2);
      }
    }
  }
}
