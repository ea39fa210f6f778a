package reprise.bench.tune;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reprise.bench.arena.compare.Change;
import reprise.bench.tune.SavedRun.Trial;
import reprise.bench.tune.TestBed.Check;

/** One run: the search, and then the check. It saves each trial's score, and repeats none. */
public final class Tuning {
  // The default length of a search. In half as many trials, a lone constant often falls short.
  private static final int TRIALS = 60;
  private static final int TRIALS_FOR_EACH_CONSTANT = 20;

  private final TestBed bed;
  private final List<Constant> constants;
  private final Path file;
  private final SavedRun saved;
  private final Consumer<String> notes;
  private int trials;
  private double highest = Double.NEGATIVE_INFINITY;

  /**
   * Starts a run, or goes on with the one in the state file.
   *
   * @param only the names of the constants to tune, or none for all
   */
  public Tuning(TestBed bed, List<String> only, long seed, Path file, Consumer<String> notes)
      throws IOException {
    this.bed = bed;
    this.file = file;
    this.notes = notes;
    constants = bed.code.constants(only);
    saved = SavedRun.open(file, bed, constants, seed);
    if (!saved.trials().isEmpty()) {
      notes.accept("Trials already saved in " + file + ": " + saved.trials().size());
    }
  }

  /** Searches, for the default length if {@code mostTrials} is null, and checks what it found. */
  public TuneReport run(@Nullable Integer mostTrials, int mostSeasons) throws IOException {
    int most =
        mostTrials == null ? TRIALS + TRIALS_FOR_EACH_CONSTANT * constants.size() : mostTrials;
    List<Double> best = Search.best(constants, most, saved.seed(), values -> score(values, most));
    boolean unchanged = best.equals(constants.stream().map(Constant::value).toList());
    return TuneReport.of(
        bed, named(best), trials, unchanged ? Check.NONE : check(best, mostSeasons));
  }

  private double score(List<Double> values, int mostTrials) {
    trials++;
    for (Trial trial : saved.trials()) {
      if (trial.values().equals(values) && (!bed.noisy || trial.number() == trials)) {
        highest = Math.max(highest, trial.score());
        return trial.score();
      }
    }
    try {
      double score = bed.score(named(values), trials);
      saved.trials().add(new Trial(trials, values, score));
      saved.save(file);
      highest = Math.max(highest, score);
      notes.accept(
          "Trial %d of %d: %s, highest %s"
              .formatted(trials, mostTrials, Change.plain(score), Change.plain(highest)));
      return score;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Check check(List<Double> values, int mostSeasons) throws IOException {
    notes.accept("Holding the best values against the defaults");
    return bed.check(named(values), mostSeasons);
  }

  private Map<Constant, Double> named(List<Double> values) {
    Map<Constant, Double> named = new LinkedHashMap<>();
    constants.forEach(constant -> named.put(constant, values.get(named.size())));
    return named;
  }
}
