package reprise.bench.arena.compare;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.jspecify.annotations.Nullable;
import reprise.bench.arena.challenge.Challenge.Group;
import reprise.bench.arena.challenge.Scoring;
import reprise.bench.arena.challenge.Seasons;

/**
 * One figure of both robots, as the mean of its seasons, and new less old with its 95 % interval.
 * The interval's ends are null while the seasons are too few.
 */
@JsonPropertyOrder({"old", "new"})
public record Change(
    @JsonProperty("old") double before,
    @JsonProperty("new") double after,
    double difference,
    @Nullable Double low,
    @Nullable Double high) {

  static Change of(Seasons before, Seasons after, Scoring scoring, List<Group> groups) {
    return of(before.scores(scoring, groups), after.scores(scoring, groups));
  }

  /** Compares two figures of which each sample has one. */
  public static Change of(double[] before, double[] after) {
    ConfidenceSequence difference = differences(before, after);
    double margin = difference.margin();
    boolean known = Double.isFinite(margin);
    return new Change(
        StatUtils.mean(before),
        StatUtils.mean(after),
        difference.mean(),
        known ? difference.mean() - margin : null,
        known ? difference.mean() + margin : null);
  }

  /** A season is one sample, so opponents need not be alike in their noise, nor the two robots. */
  static ConfidenceSequence differences(
      Seasons before, Seasons after, Scoring scoring, List<Group> groups) {
    return differences(before.scores(scoring, groups), after.scores(scoring, groups));
  }

  /** Returns new less old, sample by sample. */
  public static ConfidenceSequence differences(double[] before, double[] after) {
    return ConfidenceSequence.of(MathArrays.ebeSubtract(after, before));
  }

  public String intervalText() {
    return low == null ? "-" : signed(low) + " to " + signed(Objects.requireNonNull(high));
  }

  /** Returns the difference, marked if its interval leaves out zero. */
  String differenceText() {
    boolean clear = low != null && (low > 0 || Objects.requireNonNull(high) < 0);
    return signed(difference) + (clear ? " *" : "  ");
  }

  public static String plain(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }

  public static String signed(double value) {
    return String.format(Locale.ROOT, "%+.2f", value);
  }
}
