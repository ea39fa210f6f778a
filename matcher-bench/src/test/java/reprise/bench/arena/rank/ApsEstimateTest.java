package reprise.bench.arena.rank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reprise.bench.arena.rank.ApsEstimate.Draw;
import reprise.bench.arena.rank.Ranking.Entry;

/** Made-up robots in the shipped ranking, whose true APS is known. */
class ApsEstimateTest {
  private static final int RUNS = 500;
  private static List<Entry> field;

  @BeforeAll
  static void readTheRanking() throws IOException {
    field = RankingFile.shipped().entries();
  }

  /** A pairing follows a logistic curve, and one opponent in 20 is a problem for the robot. */
  @ParameterizedTest
  @CsvSource({"20, 60, 1", "50, 60, 1", "80, 60, 1", "110, 60, 1", "60, 60, 0.33", "60, 10, 1"})
  void theIntervalHoldsTheApsIn95RunsOf100(double strength, int battles, double partAtHand) {
    Random random = new Random(1);
    Map<Entry, Double> pairings = new HashMap<>();
    for (Entry opponent : field) {
      double odds = (strength - opponent.aps()) / 22 + 0.35 * random.nextGaussian();
      pairings.put(opponent, 100 / (1 + Math.exp(-odds + (random.nextInt(20) == 0 ? 1 : 0))));
    }
    double truth = field.stream().mapToDouble(pairings::get).average().orElseThrow();
    int held = 0;
    double[] errors = new double[RUNS];
    double[] widths = new double[RUNS];
    double[] plainWidths = new double[RUNS];
    Set<Entry> atHand = new HashSet<>();
    List<Stratum> strata = List.of();
    for (int run = 0; run < RUNS; run++) {
      if (run % 25 == 0) {
        atHand.clear();
        field.stream().filter(entry -> random.nextDouble() < partAtHand).forEach(atHand::add);
        strata = Stratum.cut(field, atHand::contains, battles);
      }
      List<Draw> draws = new ArrayList<>();
      for (Stratum stratum : strata) {
        Entry opponent;
        do {
          opponent = stratum.members().get(random.nextInt(stratum.members().size()));
        } while (!atHand.contains(opponent));
        double score = pairings.get(opponent);
        double luck = Math.sqrt(score * (100 - score)) / 15 * random.nextGaussian();
        draws.add(new Draw(stratum.members(), opponent, Math.min(100, score + luck)));
      }
      ApsEstimate estimate = new ApsEstimate(draws);
      held += estimate.low() <= truth && truth <= estimate.high() ? 1 : 0;
      errors[run] = estimate.aps() - truth;
      widths[run] = estimate.high() - estimate.low();
      double[] scores = draws.stream().mapToDouble(Draw::score).toArray();
      plainWidths[run] = 2 * 1.96 * Math.sqrt(StatUtils.variance(scores) / battles);
    }

    assertThat(100.0 * held / RUNS).isBetween(92.0, 98.5);
    assertThat(StatUtils.mean(errors)).isCloseTo(0, within(0.05 * StatUtils.mean(widths)));
    assertThat(StatUtils.mean(widths)).isLessThan(0.7 * StatUtils.mean(plainWidths));
  }

  /** Each stratum's best robot is drawn, so the plain mean of these scores is too low. */
  @Test
  void thePublishedApsCorrectsAnUnluckyDraw() {
    List<Draw> draws =
        Stratum.cut(field, entry -> true, 10).stream()
            .map(Stratum::members)
            .map(members -> new Draw(members, members.get(0), 100 - members.get(0).aps()))
            .toList();
    ApsEstimate estimate = new ApsEstimate(draws);

    assertThat(draws.stream().mapToDouble(Draw::score).average().orElseThrow()).isLessThan(47);
    assertThat(List.of(estimate.low(), estimate.aps(), estimate.high()))
        .allSatisfy(aps -> assertThat(aps).isCloseTo(50, within(0.001)));
  }

  @Test
  void opponentsOfOneApsGiveThePlainMean() {
    List<Draw> draws =
        IntStream.range(0, 5)
            .mapToObj(i -> new Draw(List.of(new Entry("a.A", 50)), new Entry("a.A", 50), 60 + i))
            .toList();

    assertThat(new ApsEstimate(draws).aps()).isCloseTo(62, within(1e-9));
    assertThat(new ApsEstimate(draws).high()).isBetween(63.0, 65.0);
  }

  @Test
  void theStrataCoverTheFieldAndEachHasARobotToFight() {
    List<Stratum> strata = Stratum.cut(field, entry -> entry.name().contains("nano"), 60);

    assertThat(strata)
        .hasSize(60)
        .allMatch(part -> part.members().stream().anyMatch(entry -> entry.name().contains("nano")))
        .flatExtracting(Stratum::members)
        .isEqualTo(field);
    assertThat(Stratum.cut(field, entry -> true, 5000)).hasSameSizeAs(field);
  }

  @Test
  void theSeedChoosesTheDraw() {
    Stratum top = new Stratum(field.subList(0, 20));
    Entry first = top.drawn(1).get(0);

    assertThat(top.drawn(1)).containsExactlyInAnyOrderElementsOf(top.members());
    assertThat(top.drawn(1)).isNotEqualTo(top.drawn(2));
    assertThat(new Stratum(List.of(top.drawn(1).get(7), first)).drawn(1)).startsWith(first);
  }

  @Test
  void refusesOpponentsFromOnlyAPartOfTheRanking() {
    assertThatThrownBy(() -> Stratum.cut(field, entry -> entry.aps() < 50, 60))
        .hasMessageContaining("no opponent from place 1 to 615")
        .hasMessageContaining("kc.mega.BeepBoop_2.0.jar");
  }
}
