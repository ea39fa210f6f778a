package reprise.bench.recordings.evaluate;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import reprise.bench.output.Progress;
import reprise.bench.output.TextTable;
import reprise.bench.recordings.format.load.Recording;

/** Every gun's score on every recording, and the tables that show them. */
public final class Scoreboard {
  private final List<Recording> recordings;
  private final List<String> guns;
  private final List<Cell> cells = new ArrayList<>();

  private record Cell(Recording recording, String gun, Score score) {}

  /** One element of the JSON output. */
  public record Entry(String file, String gun, long shots, long hits) {}

  private Scoreboard(List<Recording> recordings, List<String> guns) {
    this.recordings = recordings;
    this.guns = guns;
  }

  /** Runs an {@link Evaluation} for each pair, one at a time, so that the costs are undisturbed. */
  public static Scoreboard run(List<Recording> recordings, List<NamedGun> guns, boolean anyPower)
      throws IOException {
    Scoreboard board = new Scoreboard(recordings, guns.stream().map(NamedGun::name).toList());
    try (Progress progress = new Progress("evaluate", (long) recordings.size() * guns.size())) {
      for (Recording recording : recordings) {
        for (NamedGun gun : guns) {
          board.cells.add(
              new Cell(recording, gun.name(), Evaluation.run(recording, gun, anyPower)));
          progress.step();
        }
      }
    }
    return board;
  }

  public List<String> guns() {
    return guns;
  }

  /** A gun's scores, in the order of the recordings. */
  public List<Score> scores(String gun) {
    return cells.stream().filter(cell -> cell.gun.equals(gun)).map(Cell::score).toList();
  }

  public List<Entry> entries() {
    return cells.stream()
        .map(c -> new Entry(c.recording.name(), c.gun, c.score.shots(), c.score.hits()))
        .toList();
  }

  /** A row for each recording and gun, then each gun's mean if there are several recordings. */
  public TextTable table() {
    TextTable table =
        new TextTable()
            .left("file", "gun")
            .right("shots", "hits", "hit %", "95 % interval", "us a tick");
    boolean namesakes =
        recordings.stream().map(Recording::shortName).distinct().count() < recordings.size();
    for (Cell cell : cells) {
      String file = namesakes ? cell.recording.name() : cell.recording.shortName();
      addRow(table, file, cell.gun, cell.score);
    }
    if (recordings.size() > 1) {
      for (String gun : guns) {
        long counted = scores(gun).stream().filter(score -> score.shots() > 0).count();
        addRow(table, "mean of " + counted + " files", gun, Score.overall(scores(gun)));
      }
    }
    return table;
  }

  /** Stated confidence against hits, over all recordings, for the guns that state one. */
  public TextTable calibrationTable() {
    TextTable table =
        new TextTable()
            .left("gun")
            .right("confidence %", "shots", "mean confidence %", "hit %", "95 % interval");
    for (String gun : guns) {
      for (ConfidenceBins.Bin bin : Score.overall(scores(gun)).calibration().bins()) {
        table.row(
            gun,
            bin.fromPercent() + " to " + bin.toPercent(),
            bin.shots(),
            String.format(Locale.ROOT, "%.2f", bin.statedPercent()),
            bin.hit().percentText(),
            bin.hit().intervalText());
      }
    }
    return table;
  }

  private static void addRow(TextTable table, String file, String gun, Score score) {
    table.row(
        file,
        gun,
        score.shots(),
        score.hits(),
        score.hitRate().percentText(),
        score.hitRate().intervalText(),
        String.format(Locale.ROOT, "%.2f", score.microsPerTick()));
  }
}
