package reprise.cli.options;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import reprise.bench.Labels;
import reprise.bench.recordings.evaluate.Sweep;
import reprise.gun.PatternGun;
import reprise.match.MatcherKind;

/** The options of {@code evaluate} that set the pattern guns, each taking a list of values. */
public final class SweepOptions {
  @Option(
      names = "--window",
      split = ",",
      paramLabel = "FRAMES",
      description = "Pattern lengths to try.")
  List<Integer> windows = new ArrayList<>();

  @Option(
      names = "--weights",
      split = ",",
      paramLabel = "V:T",
      converter = WeightsPair.class,
      description = "Weights to try: for a unit of velocity and for a degree of turn, as in 1:0.5.")
  List<Weights> weights = new ArrayList<>();

  @Option(
      names = {"-k", "--matches"},
      split = ",",
      paramLabel = "K",
      description = "Numbers of matches to replay.")
  List<Integer> matches = new ArrayList<>();

  @Option(
      names = "--matcher",
      split = ",",
      paramLabel = "NAME",
      completionCandidates = Choices.Matchers.class,
      description = "Matchers to try: ${COMPLETION-CANDIDATES}.")
  List<String> matchers = new ArrayList<>();

  @Option(
      names = "--capacity",
      split = ",",
      paramLabel = "FRAMES",
      description = "Log sizes to try.")
  List<Integer> capacities = new ArrayList<>();

  @Option(
      names = "--budget",
      split = ",",
      paramLabel = "WORK",
      description = "Bounds on the work a tick to try.")
  List<Integer> budgets = new ArrayList<>();

  public Sweep sweep() {
    return new Sweep()
        .over("window", windows, String::valueOf, PatternGun.Builder::window)
        .over("weights", weights, Weights::text, (gun, w) -> gun.weights(w.velocity, w.turn))
        .over("k", matches, String::valueOf, PatternGun.Builder::matches)
        .over(
            "matcher",
            matchers.stream().map(SweepOptions::matcher).toList(),
            MatcherKind::label,
            PatternGun.Builder::matcher)
        .over("capacity", capacities, String::valueOf, PatternGun.Builder::capacity)
        .over("budget", budgets, String::valueOf, PatternGun.Builder::budget);
  }

  record Weights(String text, double velocity, double turn) {}

  /** Reads {@code 1:0.5}. */
  static final class WeightsPair implements ITypeConverter<Weights> {
    @Override
    public Weights convert(String text) {
      if (!text.matches("\\d*\\.?\\d+:\\d*\\.?\\d+")) {
        throw new TypeConversionException("'" + text + "' is not a pair such as 1:0.5");
      }
      String[] pair = text.split(":", -1);
      return new Weights(text, Double.parseDouble(pair[0]), Double.parseDouble(pair[1]));
    }
  }

  private static MatcherKind matcher(String name) {
    return Labels.find("matcher", name, MatcherKind.values(), MatcherKind::label);
  }
}
