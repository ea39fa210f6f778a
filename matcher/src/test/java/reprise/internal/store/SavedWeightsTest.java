package reprise.internal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import reprise.internal.compose.Composition;
import reprise.internal.guns.ReplayGun;
import reprise.internal.guns.Settings;
import reprise.internal.scan.Track;
import reprise.internal.weigh.Difference;
import reprise.internal.weigh.Metric;
import reprise.internal.weigh.Paths;
import reprise.physics.Physics;

class SavedWeightsTest {
  private static final List<ReplayGun> DEFAULT_GUNS =
      new Composition(new Settings(), new Track(Physics.CLASSIC)).build(List.of()).replayGuns();

  /** The columns of some other release. */
  private record Columns(List<Integer> ids) implements Difference {
    @Override
    public void write(Paths paths, int first) {}

    @Override
    public int column(int id) {
      return ids.indexOf(id);
    }
  }

  private static ReplayGun gun(String name, List<Integer> ids, float... priors) {
    Metric metric = new Metric(Map.of(new Columns(ids), priors), 1);
    return new ReplayGun(name, DEFAULT_GUNS.get(0).source, metric, 0, 1);
  }

  @Test
  void aReleaseWithOtherGunsColumnsAndPriorsTakesTheRatiosThatItKnows() {
    ReplayGun gone = gun("gone", List.of(5), 1);
    ReplayGun old = gun("kept", List.of(5, 20, 90), 1, 1, 9);
    gone.metric.setRatio(5, 9);
    old.metric.setRatio(20, 7);
    old.metric.setRatio(90, 0.5);
    Coder coder = Coder.writer(100);
    SavedWeights.write(coder, List.of(gone, old));

    ReplayGun later = gun("kept", List.of(90, 91, 5), 19, 2, 3);
    SavedWeights.read(Coder.reader(coder.finish()), List.of(later));

    assertThat(later.metric.weight(0)).isCloseTo(9, withinPercentage(12));
    assertThat(later.metric.weight(1)).isEqualTo(2);
    assertThat(later.metric.weight(2)).isEqualTo(3);
  }

  @Test
  void noTwoIdsShareAWeight() {
    for (ReplayGun gun : DEFAULT_GUNS) {
      Metric metric = gun.metric;
      int[] ids =
          IntStream.range(0, Metric.IDS).filter(id -> !Double.isNaN(metric.ratio(id))).toArray();
      assertThat(ids).hasSizeGreaterThan(10);
      for (int id : ids) {
        assertThat(metric.ratio(id)).as("id %d", id).isCloseTo(1, withinPercentage(0.01));
        metric.setRatio(id, 2);
      }
    }
  }
}
