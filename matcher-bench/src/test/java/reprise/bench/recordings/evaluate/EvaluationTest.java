package reprise.bench.recordings.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import reprise.bench.BadInputException;
import reprise.bench.recordings.format.ReadOptions;
import reprise.bench.recordings.format.Samples;
import reprise.bench.recordings.format.load.Recording;
import reprise.gun.Gun;

/**
 * The shooter stands at (400, 100) and aims from tick 5, due north. The target stands 200 away, so
 * the bullet's steps 17 (176 to 187) to 20 (209 to 220) cross its box, in ticks 21 to 24.
 */
class EvaluationTest {
  private static final double FULL_POWER_HEAT = 1.5;

  @TempDir Path folder;
  private final FixedGun north = new FixedGun(0);

  @Test
  void theKthStepMeetsATargetThatHasMovedKMinusOneTimes() throws IOException {
    List<Integer> hitting = new ArrayList<>();
    for (int tick = 15; tick < 30; tick++) {
      int only = tick;
      if (score(north, battle(40, FULL_POWER_HEAT, t -> t == only ? 400 : 440), false).hits() > 0) {
        hitting.add(tick);
      }
    }

    assertThat(hitting).containsExactly(21, 22, 23, 24);
  }

  @Test
  void theBoxIs36Wide() throws IOException {
    assertThat(score(north, battle(40, FULL_POWER_HEAT, t -> 417), false).hits()).isOne();
    Score miss = score(north, battle(40, FULL_POWER_HEAT, t -> 419), false);
    assertThat(miss.shots()).isOne();
    assertThat(miss.hits()).isZero();
  }

  @Test
  void aShotThatCannotArriveBeforeTheRoundEndsIsLeftOut() throws IOException {
    assertThat(score(north, battle(20, FULL_POWER_HEAT, t -> 400), false).shots()).isZero();
    assertThat(score(north, battle(21, FULL_POWER_HEAT, t -> 400), false).hits()).isOne();
  }

  @Test
  void theGunAimsFromTheRowBeforeTheHeatJumps() throws IOException {
    score(north, battle(7, FULL_POWER_HEAT, t -> 400), false);

    assertThat(String.join(" ", north.calls)).isEqualTo("round 1 2 3 4 5 aim fired:3.0 6 7");
  }

  @Test
  void aWeakerShotCountsUnlessMostHavePowerThree() throws IOException {
    assertThat(score(north, battle(40, 1.1, t -> 400), false).hits()).isOne();
    assertThat(north.calls).contains("fired:1.0");

    Recording challenge = Recording.of(Samples.CIGARET, ReadOptions.STANDARD);
    assertThat(score(north, challenge, false).shots())
        .isBetween(100L, score(north, challenge, true).shots() - 1);
  }

  @Test
  void aGunThatFailsIsNamedWithTheTick() throws IOException {
    Recording battle = battle(40, FULL_POWER_HEAT, t -> 400);

    assertThatThrownBy(() -> score(new FixedGun(Double.NaN), battle, false))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("round 0, tick 5: the gun fixed failed")
        .hasMessageContaining("NaN");
  }

  @Test
  void theIntervalIsWilsonsAndTheMeanWeighsFilesAlike() {
    HitRate rate = HitRate.of(81, 263);
    assertThat(rate.low()).isCloseTo(25.53, within(0.01));
    assertThat(rate.high()).isCloseTo(36.62, within(0.01));

    assertThat(HitRate.mean(List.of(HitRate.of(1, 10), HitRate.of(500, 1000))).percent())
        .isEqualTo(30);
  }

  @Test
  void theIntervalHoldsAtTheEndsAndForAnyCount() {
    assertThat(HitRate.of(0, 0).intervalText()).isEqualTo("-");
    assertThat(HitRate.of(0, 1).intervalText()).isEqualTo("0.0 to 79.3");
    assertThat(HitRate.of(0, 7).intervalText()).isEqualTo("0.0 to 35.4");
    assertThat(HitRate.of(10, 10).intervalText()).isEqualTo("72.2 to 100.0");
    for (long shots : new long[] {(1L << 30) - 4, 1L << 30, 1L << 31, 1L << 40}) {
      assertThat(HitRate.of(shots / 4, shots).intervalText()).isEqualTo("25.0 to 25.0");
    }
  }

  @Test
  void calibrationGroupsShotsByConfidence() {
    ConfidenceBins calibration = new ConfidenceBins();
    calibration.add(0.32, true);
    calibration.add(0.38, false);
    calibration.add(1, true);

    assertThat(calibration.bins())
        .map(
            bin ->
                bin.fromPercent()
                    + ": "
                    + Math.round(bin.statedPercent())
                    + " "
                    + bin.hit().percent())
        .containsExactly("30: 35 50.0", "90: 100 100.0");
  }

  private static Score score(Gun gun, Recording battle, boolean anyPower) throws IOException {
    return Evaluation.run(battle, new NamedGun("fixed", platform -> gun), anyPower);
  }

  private Recording battle(int ticks, double heat, IntUnaryOperator x) throws IOException {
    StringBuilder csv =
        new StringBuilder(
            "round,tick,x,y,heading,velocity,energy,shooter_x,shooter_y,shooter_gun_heat\n");
    for (int tick = 1; tick <= ticks; tick++) {
      double now = tick < 6 ? 0 : Math.max(0, heat - 0.1 * (tick - 6));
      csv.append("0," + tick + "," + x.applyAsInt(tick) + ",300,0,0,100,400,100," + now + "\n");
    }
    return Recording.of(Files.writeString(folder.resolve("battle.csv"), csv), ReadOptions.STANDARD);
  }

  private static final class FixedGun implements Gun {
    final List<String> calls = new ArrayList<>();
    private final double headingRadians;

    FixedGun(double headingRadians) {
      this.headingRadians = headingRadians;
    }

    @Override
    public void newRound(double width, double height) {
      calls.add("round");
    }

    @Override
    public void scan(
        long tick,
        double myX,
        double myY,
        double x,
        double y,
        double heading,
        double velocity,
        double energy) {
      calls.add(Long.toString(tick));
    }

    @Override
    public double aimHeading(double fromX, double fromY, double power, int delayTicks) {
      calls.add("aim");
      return headingRadians;
    }

    @Override
    public void fired(double power) {
      calls.add("fired:" + (float) power);
    }
  }
}
