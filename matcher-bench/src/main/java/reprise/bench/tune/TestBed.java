package reprise.bench.tune;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Where a gun or a robot is scored with other values. Higher scores are better. */
public abstract class TestBed {
  /**
   * The scores of the defaults and of the best values, on each recording or in each season.
   *
   * @param exceptions those of the robot with the best values
   */
  record Check(List<Double> before, List<Double> after, long exceptions) {
    boolean isPaired() {
      return !before.isEmpty() && before.size() == after.size();
    }
  }

  public final String name;
  final String scoring;
  final Code code;

  /** Whether the same values may score differently in another trial. */
  final boolean noisy;

  TestBed(String name, String scoring, Code code, boolean noisy) {
    this.name = name;
    this.scoring = scoring;
    this.code = code;
    this.noisy = noisy;
  }

  /** Returns a digest of all that decides a score, besides the code. */
  abstract String digest() throws IOException;

  /** Scores a trial. They count from 1, which has the defaults. */
  abstract double score(Map<Constant, Double> values, int trial) throws IOException;

  /** Holds values against the defaults, on what no trial saw. */
  abstract Check check(Map<Constant, Double> values, int mostSeasons) throws IOException;

  static double mean(List<Double> scores) {
    return scores.stream().mapToDouble(score -> score).average().orElseThrow();
  }
}
