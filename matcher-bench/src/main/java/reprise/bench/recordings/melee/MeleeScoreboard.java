package reprise.bench.recordings.melee;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import reprise.bench.output.Progress;
import reprise.bench.output.TextTable;
import reprise.bench.recordings.evaluate.HitRate;
import reprise.bench.recordings.format.BattleRows;
import reprise.bench.recordings.format.Refusal;
import reprise.bench.recordings.format.RowReader;
import reprise.bench.recordings.format.WholeBattle;
import reprise.bench.recordings.format.load.Recording;
import reprise.bench.recordings.melee.MeleeReplay.Count;
import reprise.bench.recordings.melee.MeleeReplay.Counts;
import reprise.match.FrameLog;

/** The melee gun beside a gun for each enemy, from the place of each shooter of some records. */
public final class MeleeScoreboard {
  /** The baseline takes up to 14 MB for each enemy. */
  static final int MAX_ROBOTS = 50;

  private static final int DEFAULT_CAPACITY = 100_000;

  /**
   * One gun on one file, over all its shooters.
   *
   * @param duelShots those of the shots that were fired with one enemy left
   */
  public record Entry(
      String file, String gun, long shots, long hits, long duelShots, long duelHits) {}

  /** The baseline comes first. */
  private enum Entrant {
    FOR_EACH("gun-for-each"),
    AT_NEAREST("melee-at-nearest"),
    AT_ANYBODY("melee");

    private final String label;

    Entrant(String label) {
      this.label = label;
    }

    Armament create(WholeBattle battle) {
      return this == FOR_EACH
          ? new GunForEachEnemy(
              Math.min(DEFAULT_CAPACITY, battle.turns().size() + FrameLog.MAX_WINDOW))
          : new OneGun(battle.field().platform(), this == AT_ANYBODY);
    }
  }

  private final List<Entry> entries = new ArrayList<>();
  private final Map<Entrant, Counts> totals = new EnumMap<>(Entrant.class);
  private final TextTable table =
      new TextTable()
          .left("file", "gun")
          .right("shots", "hits", "more hits", "hit %", "95 % interval", "in a crowd", "in a duel");

  private MeleeScoreboard() {}

  /** Replays each record, with fresh guns for each shooter. */
  public static MeleeScoreboard run(List<Recording> recordings) throws IOException {
    MeleeScoreboard board = new MeleeScoreboard();
    for (Recording recording : recordings) {
      try (RowReader rows = recording.open()) {
        requireRecord(recording, rows);
      }
    }
    for (Recording recording : recordings) {
      board.replay(recording);
    }
    if (recordings.size() > 1) {
      board.addRows("all", board.totals);
    }
    return board;
  }

  public List<Entry> entries() {
    return entries;
  }

  public String table() {
    return table.toString();
  }

  private static BattleRows requireRecord(Recording recording, RowReader rows) {
    if (rows instanceof BattleRows record) {
      return record;
    }
    throw Refusal.of(recording.name(), "--melee needs a battle record: CSV holds only a duel");
  }

  private void replay(Recording recording) throws IOException {
    WholeBattle battle;
    try (RowReader rows = recording.open()) {
      // A real bullet would finish a disabled robot, where ours could hit it again and again.
      battle = requireRecord(recording, rows).readWhole(MAX_ROBOTS).withoutDisabled();
    }
    Map<Entrant, Counts> counts = new EnumMap<>(Entrant.class);
    try (Progress progress = new Progress("Shooters", battle.shooters().size())) {
      for (int shooter : battle.shooters()) {
        for (Entrant entrant : Entrant.values()) {
          counts.merge(
              entrant, MeleeReplay.run(battle, shooter, entrant.create(battle)), Counts::plus);
        }
        progress.step();
      }
    }
    counts.forEach(
        (entrant, own) -> {
          totals.merge(entrant, own, Counts::plus);
          Count all = own.all();
          entries.add(
              new Entry(
                  recording.name(),
                  entrant.label,
                  all.shots(),
                  all.hits(),
                  own.duel().shots(),
                  own.duel().hits()));
        });
    addRows(recording.shortName(), counts);
  }

  private void addRows(String file, Map<Entrant, Counts> counts) {
    long baseline = counts.getOrDefault(Entrant.FOR_EACH, Counts.NONE).all().hits();
    counts.forEach(
        (entrant, own) -> {
          Count all = own.all();
          table.row(
              file,
              entrant.label,
              all.shots(),
              all.hits(),
              entrant == Entrant.FOR_EACH || baseline == 0
                  ? "-"
                  : String.format(Locale.ROOT, "%+.1f %%", 100.0 * all.hits() / baseline - 100),
              rate(all).percentText(),
              rate(all).intervalText(),
              rate(own.crowd()).percentText(),
              rate(own.duel()).percentText());
        });
  }

  private static HitRate rate(Count count) {
    return HitRate.of(count.hits(), count.shots());
  }
}
