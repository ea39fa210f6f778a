package reprise.bench.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import reprise.bench.output.Figures;
import reprise.bench.output.Page;
import reprise.bench.recordings.evaluate.NamedGun;
import reprise.bench.recordings.evaluate.Score;
import reprise.bench.recordings.evaluate.Scoreboard;
import reprise.internal.compose.Composition;

/** What each part of the default gun adds and costs, found by leaving it out. */
final class PartsPage {
  private static final String WHOLE = "whole";

  private PartsPage() {}

  static Page measure(List<Corpus> corpora) throws IOException {
    Page page = new Page("What each part of the gun adds");
    page.paragraph(
        """
        Each row replays recordings through the default gun with one part left out. *Adds* is how
        much more the whole gun hits, with its standard error over the files. *Costs* is how much
        more time the whole gun takes, aiming once for each shot. A virtual gun that is left out
        gives its share of the budget to the others. The robots in these recordings do not dodge,
        so some parts show their gain only [in battle](parts-in-battle.md).
        """);
    List<NamedGun> guns = new ArrayList<>();
    guns.add(new NamedGun(WHOLE, platform -> new PartialGun(platform, Composition::new)));
    for (Part part : Part.values()) {
      guns.add(new NamedGun(label(part), platform -> new PartialGun(platform, part::leftOut)));
    }
    corpora.get(0).warmUp(guns);
    for (Corpus corpus : corpora) {
      addTable(page.heading(corpus.name()), Scoreboard.run(corpus.recordings(), guns, false));
    }
    return page;
  }

  private static void addTable(Page page, Scoreboard board) {
    List<Score> whole = board.scores(WHOLE);
    double wholeMicros = Score.overall(whole).microsPerTick();
    page.paragraph(
        "The whole gun hits %s %% and takes %s µs a tick."
            .formatted(Score.overall(whole).hitRate().percentText(), Figures.of(wholeMicros)));
    page.table(1, "Part", "Hit % without it", "Adds, points", "Std. error", "Costs, µs a tick");
    for (Part part : Part.values()) {
      List<Score> without = board.scores(label(part));
      double[] gains =
          IntStream.range(0, whole.size())
              .filter(file -> whole.get(file).shots() > 0)
              .mapToDouble(
                  file ->
                      whole.get(file).hitRate().percent() - without.get(file).hitRate().percent())
              .toArray();
      page.row(
          label(part),
          Score.overall(without).hitRate().percentText(),
          String.format(Locale.ROOT, "%+.2f", StatUtils.mean(gains)),
          gains.length < 2
              ? "-"
              : String.format(
                  Locale.ROOT, "%.2f", Math.sqrt(StatUtils.variance(gains) / gains.length)),
          String.format(
              Locale.ROOT, "%+.1f", wholeMicros - Score.overall(without).microsPerTick()));
    }
  }

  private static String label(Part part) {
    return part.name().toLowerCase(Locale.ROOT).replace('_', ' ').replace("knn", "k-NN");
  }
}
