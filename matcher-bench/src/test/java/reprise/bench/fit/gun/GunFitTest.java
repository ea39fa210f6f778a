package reprise.bench.fit.gun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.load.Recording;
import reprise.internal.features.FeatureLog;
import reprise.internal.features.Features;
import reprise.internal.model.Columns;
import reprise.internal.model.Model;
import reprise.internal.model.Network;
import reprise.internal.model.Table;
import reprise.internal.vote.Shot;

class GunFitTest {
  private static final int KNN_GUN = 1;
  private static RecordedDuel duel;

  @BeforeAll
  static void read() throws IOException {
    Path file = Path.of("src/test/resources/recordings/cx.mini.Cigaret_1.31TC.csv.gz");
    duel = RecordedDuel.of(Recording.of(file, ReadOptions.on(null)));
  }

  /** Numbers that do not change which neighbours are found. */
  static Stream<Arguments> numbers() {
    return Stream.of(
        Arguments.of(Table.MEANS, 0, Columns.BLOCKED_FOR),
        Arguments.of(Table.MEANS, 0, Columns.SHIFT),
        Arguments.of(Table.CURVES, Features.SINCE_HIT, 2),
        Arguments.of(Table.CURVES, Features.NEAREST_WALL, 7),
        Arguments.of(Table.SHIFTS, Features.SPEED, 0),
        Arguments.of(Table.SHIFTS, Features.FLIGHT, 1),
        Arguments.of(Table.SHIFTS, Features.ESCAPE_BEHIND, 2),
        Arguments.of(Table.UNITS, 3, Features.SPEED),
        Arguments.of(Table.GUESS_FACTORS, 6, 2),
        Arguments.of(Table.GUESS_FACTORS, 9, Network.UNITS));
  }

  @ParameterizedTest
  @MethodSource("numbers")
  void aSlopeIsWhatASmallChangeGives(Table table, int row, int place) {
    float step = 0.01f;
    Model model = Model.KNN.without(Table.COVARIANCES, Table.SHIFTS);
    model.table(Table.SHIFTS)[Features.RETREAT][1] = 0.1f;
    var slopes = new Backpropagation(model, KNN_GUN);
    replay(model, slopes::add, 60);
    float slope = slopes.slopes.table(table)[row][place];

    model.table(table)[row][place] += step;
    double above = logBelief(model, 60);
    model.table(table)[row][place] -= 2 * step;
    double below = logBelief(model, 60);

    assertThat(Math.abs(slope)).isGreaterThan(0.005f);
    assertThat((above - below) / (2 * step))
        .isCloseTo(slope, within(0.002 + 0.05 * Math.abs(slope)));
  }

  @Test
  void aFitRaisesTheBeliefAndItsTextKeepsIt() {
    EnumSet<Table> all = EnumSet.allOf(Table.class);
    Model fitted = GunFit.fit(List.of(duel), all, 6).knn();
    Model read = Model.parse(FittedGunsSource.lines(fitted, all).toArray(String[]::new));

    int shots = (int) duel.shots();
    double belief = logBelief(fitted, shots);
    assertThat(belief).isGreaterThan(logBelief(GunModels.unfitted().knn(), shots) + 3);
    assertThat(logBelief(read, shots)).isCloseTo(belief, within(0.5));
  }

  @Test
  void theGunsModelsAreWrittenAsTheyWereRead() throws IOException {
    Path source = Path.of("../matcher/src/main/java/reprise/internal/model/FittedGuns.java");

    assertThat(FittedGunsSource.of(new GunModels(Model.PATTERN, Model.KNN)))
        .isEqualToNormalizingNewlines(Files.readString(source));
  }

  private static double logBelief(Model model, int shots) {
    model.drawCurves();
    var slopes = new Backpropagation(model, KNN_GUN);
    double[] sum = {0};
    replay(model, (shot, log) -> sum[0] += slopes.add(shot, log), shots);
    return sum[0];
  }

  /** The history of hits is left out, since it would follow the aims. */
  private static void replay(Model model, BiConsumer<Shot, FeatureLog> pupil, int shots) {
    for (int column = Columns.HITS; column < Columns.VISITS; column++) {
      model.table(Table.MEANS)[0][column] = 0;
    }
    var replay = new DuelReplay(duel, new GunModels(Model.PATTERN, model), 1, pupil);
    for (int shot = 0; shot < shots; shot++) {
      assertThat(replay.fire()).isTrue();
    }
  }
}
