package reprise.bench.tune;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reprise.bench.arena.compare.Change;
import reprise.bench.arena.compare.Verdict;
import reprise.bench.output.TextTable;
import reprise.bench.tune.TestBed.Check;

/**
 * What a run found. The components are the JSON form.
 *
 * @param samples the held-out recordings, or the fresh seasons
 * @param score the defaults against the best values, or null if those are the same
 * @param exceptions those of the robot with the best values, in the fresh seasons
 */
public record TuneReport(
    String name,
    String scoring,
    int trials,
    List<Tuned> constants,
    Verdict verdict,
    int samples,
    @Nullable Change score,
    long exceptions) {

  /** A constant, its file and line, and its call with the best value. */
  @JsonPropertyOrder({"name", "default"})
  public record Tuned(
      String name,
      @JsonProperty("default") double value,
      double best,
      String source,
      String code) {}

  static TuneReport of(TestBed bed, Map<Constant, Double> best, int trials, Check check) {
    List<Tuned> constants =
        best.entrySet().stream().map(each -> tuned(bed, each.getKey(), each.getValue())).toList();
    return new TuneReport(
        bed.name,
        bed.scoring,
        trials,
        constants,
        check.verdict(),
        check.samples(),
        check.score(),
        check.exceptions());
  }

  private static Tuned tuned(TestBed bed, Constant constant, double best) {
    return new Tuned(
        constant.name(), constant.value(), best, bed.code.source(constant), constant.call(best));
  }

  /** Returns the lines to paste, and then the verdict. */
  public String text() {
    TextTable table = new TextTable().left("Source").right("Default").left("Best");
    constants.forEach(each -> table.row(each.source, Constant.literal(each.value), each.code));
    if (score == null) {
      return "%s%nVerdict: %s. The search kept the defaults, after %d trials."
          .formatted(table, verdict, trials);
    }
    return "%s%n%s %s with the defaults, %s with the best of %d trials.%nVerdict: %s. %s"
        .formatted(
            table,
            (scoring.equals(GunBed.SCORING)
                ? "Hit % on " + samples + " held-out recordings:"
                : scoring + " in " + samples + " fresh seasons:"),
            Change.plain(score.before()),
            Change.plain(score.after()),
            trials,
            verdict,
            "The gain is %s (95 %% interval: %s)."
                .formatted(Change.signed(score.difference()), score.intervalText()));
  }
}
