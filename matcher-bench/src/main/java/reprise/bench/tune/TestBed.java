package reprise.bench.tune;

import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reprise.bench.arena.compare.Change;
import reprise.bench.arena.compare.Verdict;

/** Where a gun or a robot is scored with other values. Higher scores are better. */
public abstract class TestBed {
  /** The defaults against the best values, as in a {@link TuneReport}. */
  record Check(Verdict verdict, int samples, @Nullable Change score, long exceptions) {
    /** For a search that ended on the defaults. */
    static final Check NONE = new Check(Verdict.UNDECIDED, 0, null, 0);

    /** Compares the scores on each recording, or in each season. */
    static Check of(double[] before, double[] after, long exceptions) {
      Verdict verdict = Change.differences(before, after).verdict();
      return new Check(verdict, before.length, Change.of(before, after), exceptions);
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
}
