package reprise.bench.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import reprise.bench.BadInputException;
import reprise.bench.output.Figures;
import reprise.bench.output.Folder;
import reprise.bench.output.Page;
import reprise.bench.output.Plot;
import reprise.bench.recordings.evaluate.BuiltInGuns;
import reprise.bench.recordings.evaluate.ConfidenceBins;
import reprise.bench.recordings.evaluate.NamedGun;
import reprise.bench.recordings.evaluate.Score;
import reprise.bench.recordings.evaluate.Scoreboard;
import reprise.bench.recordings.evaluate.Sweep;
import reprise.gun.PatternGun;
import reprise.match.MatcherKind;

/** Offline hit rates, what each costs, and whether the gun's confidence can be believed. */
final class AccuracyPage {
  private static final List<Integer> MATCHES = List.of(1, 8);
  private static final List<MatcherKind> MATCHERS =
      List.of(MatcherKind.INDEXED, MatcherKind.SUFFIX_ARRAY);
  private static final String CALIBRATION_PICTURE = "calibration.png";

  /** A bin with fewer shots stays in the table, and out of the plot. */
  private static final int MIN_PLOTTED_SHOTS = 50;

  private AccuracyPage() {}

  static Page measure(Folder folder, List<Corpus> corpora) throws IOException {
    Page page = new Page("Offline accuracy");
    page.paragraph(
        "Hit rates at power 3, as `reprise evaluate` counts them. A folder's rate is the mean of its"
            + " files' rates. The gun aims once for each shot, and its time is spread over all ticks.");
    Plot calibration = new Plot("The default gun's confidence", "Stated confidence, %", "Hit, %");
    calibration.reference("perfect", List.of(0.0, 100.0), List.of(0.0, 100.0));
    corpora.get(0).warmUp(guns());
    for (int i = 0; i < corpora.size(); i++) {
      Corpus corpus = corpora.get(i);
      Scoreboard board = Scoreboard.run(corpus.recordings(), guns(), false);
      if (overall(board, BuiltInGuns.DEFAULT).shots() == 0) {
        throw new BadInputException(corpus.name() + ": no shot of power 3 to score");
      }
      String picture = "accuracy-" + (i + 1) + ".png";
      folder.write(picture, costPlot(corpus, board).png());
      page.heading(corpus.name()).picture("Hit rate against cost", picture);
      addGuns(page, board);
      addFiles(page, corpus, board);
      List<ConfidenceBins.Bin> bins = overall(board, BuiltInGuns.DEFAULT).calibration().bins();
      addBins(page, bins);
      plotBins(calibration, (i + 1) + ". " + corpus.name(), bins);
    }
    folder.write(CALIBRATION_PICTURE, calibration.png());
    page.heading("Calibration").picture("Hits against stated confidence", CALIBRATION_PICTURE);
    return page.paragraph(
        "The plot leaves out bins of fewer than " + MIN_PLOTTED_SHOTS + " shots.");
  }

  private static List<NamedGun> guns() {
    List<NamedGun> guns = new ArrayList<>();
    BuiltInGuns.names().forEach(name -> guns.addAll(BuiltInGuns.named(name, new Sweep())));
    guns.addAll(
        BuiltInGuns.named(
            BuiltInGuns.DEFAULT,
            new Sweep().over("k", MATCHES, String::valueOf, PatternGun.Builder::matches)));
    guns.addAll(
        BuiltInGuns.named(
            BuiltInGuns.CLASSIC,
            new Sweep()
                .over("matcher", MATCHERS, MatcherKind::label, PatternGun.Builder::matcher)));
    return guns;
  }

  private static void addGuns(Page page, Scoreboard board) {
    page.table(1, "Gun", "Shots", "Hit %", "95 % interval", "µs a tick");
    for (String gun : board.guns()) {
      Score score = overall(board, gun);
      page.row(
          gun,
          Figures.count(score.shots()),
          score.hitRate().percentText(),
          score.hitRate().intervalText(),
          Figures.of(score.microsPerTick()));
    }
    page.table(1, "", "Measured");
    page.figure(
        "what the classic gun loses with indexed in place of an exact search",
        overall(board, BuiltInGuns.CLASSIC).hitRate().percent()
            - overall(board, classicWith(MatcherKind.INDEXED)).hitRate().percent(),
        " points");
  }

  private static void addFiles(Page page, Corpus corpus, Scoreboard board) {
    List<String> headings = new ArrayList<>(List.of("Hit % by file"));
    headings.addAll(BuiltInGuns.names());
    page.table(1, headings.toArray(String[]::new));
    for (int i = 0; i < corpus.recordings().size(); i++) {
      List<String> cells = new ArrayList<>(List.of(corpus.recordings().get(i).shortName()));
      for (String gun : BuiltInGuns.names()) {
        cells.add(board.scores(gun).get(i).hitRate().percentText());
      }
      page.row(cells);
    }
  }

  private static void addBins(Page page, List<ConfidenceBins.Bin> bins) {
    page.table(
        1, "Default gun's confidence %", "Shots", "Mean confidence %", "Hit %", "95 % interval");
    for (ConfidenceBins.Bin bin : bins) {
      page.row(
          bin.fromPercent() + " to " + bin.toPercent(),
          Figures.count(bin.shots()),
          Figures.of(bin.statedPercent()),
          bin.hit().percentText(),
          bin.hit().intervalText());
    }
  }

  private static void plotBins(Plot plot, String name, List<ConfidenceBins.Bin> bins) {
    List<ConfidenceBins.Bin> large =
        bins.stream().filter(bin -> bin.shots() >= MIN_PLOTTED_SHOTS).toList();
    if (!large.isEmpty()) {
      plot.line(
          name,
          large.stream().map(ConfidenceBins.Bin::statedPercent).toList(),
          large.stream().map(bin -> bin.hit().percent()).toList());
    }
  }

  private static Plot costPlot(Corpus corpus, Scoreboard board) {
    Plot plot =
        new Plot("Hit rate against cost: " + corpus.name(), "µs a tick", "Hit, %")
            .logX(Figures::of);
    for (String gun : board.guns()) {
      Score score = overall(board, gun);
      plot.point(gun, score.microsPerTick(), score.hitRate().percent());
    }
    return plot;
  }

  private static String classicWith(MatcherKind matcher) {
    return BuiltInGuns.CLASSIC + " matcher=" + matcher.label();
  }

  private static Score overall(Scoreboard board, String gun) {
    return Score.overall(board.scores(gun));
  }
}
