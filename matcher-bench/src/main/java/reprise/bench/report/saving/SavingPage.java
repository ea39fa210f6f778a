package reprise.bench.report.saving;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import reprise.bench.output.Figures;
import reprise.bench.output.Page;
import reprise.bench.recordings.evaluate.Score;
import reprise.bench.recordings.format.load.Recording;

/** The hit rate in a battle's first rounds, against the bytes that the gun has loaded. */
public final class SavingPage {
  private static final List<Integer> LIMITS = List.of(100, 500, 5000, 50_000);

  private final Page page = new Page("What a saved gun is worth");

  /** One row's figures, over the recordings. */
  private record Sample(
      int limit, SummaryStatistics bytes, SummaryStatistics rate, SummaryStatistics gain) {
    Sample(int limit) {
      this(limit, new SummaryStatistics(), new SummaryStatistics(), new SummaryStatistics());
    }
  }

  public SavingPage() {
    page.paragraph(
        """
        Offline hit rates in the first %1$d rounds of a battle. A recording's first %2$d rounds are cut in
        two. The default gun learns from the first part, half or more, and is saved. The rest make battles of
        %1$d rounds, in each of which a new gun loads that file after its first scan. *Gain* is over a gun that
        loads nothing, with its standard error over the recordings. One of fewer than %3$d rounds, or with no
        shot, is left out. A recorded enemy does not react, so this says nothing about one that learns.
        """
            .formatted(Rematch.LATER_ROUNDS, Rematch.MOST_ROUNDS, Rematch.LEAST_ROUNDS));
  }

  /** Measures a folder's recordings, and adds its table. */
  public void add(String name, List<Recording> recordings) throws IOException {
    SummaryStatistics unloaded = new SummaryStatistics();
    List<Sample> samples = LIMITS.stream().map(Sample::new).toList();
    long shots = 0;
    for (Recording recording : recordings) {
      Optional<Rematch> rematch = Rematch.of(recording);
      Score fresh = rematch.isEmpty() ? null : rematch.get().playLater(null);
      if (fresh == null || fresh.shots() == 0) {
        continue;
      }
      shots += fresh.shots();
      unloaded.addValue(fresh.hitRate().percent());
      for (Sample sample : samples) {
        byte[] file = rematch.get().save(sample.limit);
        double rate = rematch.get().playLater(file).hitRate().percent();
        sample.bytes.addValue(file.length);
        sample.rate.addValue(rate);
        sample.gain.addValue(rate - fresh.hitRate().percent());
      }
    }
    page.heading(name);
    page.paragraph(
        "%d of %d recordings, with %s shots."
            .formatted(unloaded.getN(), recordings.size(), Figures.count(shots)));
    if (shots > 0) {
      addTable(unloaded.getMean(), samples);
    }
  }

  public Page page() {
    return page;
  }

  private void addTable(double unloaded, List<Sample> samples) {
    page.table(1, "Most bytes", "Mean bytes", "Hit %", "Gain, points", "Std. error");
    page.row("a new gun", "", decimal("%.1f", unloaded), "", "");
    for (Sample sample : samples) {
      SummaryStatistics gain = sample.gain;
      page.row(
          Figures.count(sample.limit),
          Figures.count(Math.round(sample.bytes.getMean())),
          decimal("%.1f", sample.rate.getMean()),
          decimal("%+.1f", gain.getMean()),
          gain.getN() < 2 ? "-" : decimal("%.1f", Math.sqrt(gain.getVariance() / gain.getN())));
    }
  }

  private static String decimal(String format, double value) {
    return String.format(Locale.ROOT, format, value);
  }
}
