package reprise.bench.recordings.evaluate;

import java.util.List;

/**
 * What a gun achieved on one recording or on several, and the time that it took.
 *
 * @param weakShots the shots left out because their power was not 3
 */
public record Score(
    long shots,
    long hits,
    long weakShots,
    HitRate hitRate,
    long ticks,
    long nanos,
    ConfidenceBins calibration) {

  /** The totals. The hit rate is the mean of the rates of the scores that have a shot. */
  public static Score overall(List<Score> scores) {
    ConfidenceBins calibration = new ConfidenceBins();
    scores.forEach(score -> calibration.addAll(score.calibration));
    return new Score(
        scores.stream().mapToLong(Score::shots).sum(),
        scores.stream().mapToLong(Score::hits).sum(),
        scores.stream().mapToLong(Score::weakShots).sum(),
        HitRate.mean(scores.stream().filter(s -> s.shots > 0).map(Score::hitRate).toList()),
        scores.stream().mapToLong(Score::ticks).sum(),
        scores.stream().mapToLong(Score::nanos).sum(),
        calibration);
  }

  /** The time spent inside the gun, over all ticks, aiming or not. */
  public double microsPerTick() {
    return nanos / 1000.0 / ticks;
  }
}
