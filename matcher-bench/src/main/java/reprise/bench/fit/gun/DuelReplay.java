package reprise.bench.fit.gun;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import reprise.bench.recordings.format.Row;
import reprise.internal.compose.Composition;
import reprise.internal.features.FeatureLog;
import reprise.internal.guns.Settings;
import reprise.internal.model.Model;
import reprise.internal.scan.Track;
import reprise.internal.vote.Ensemble;
import reprise.internal.vote.Shot;
import reprise.internal.weigh.Adaptation;

/**
 * The default gun with other models, in one recorded duel. Its history of hits is that of the
 * recorded bullets, since those are the ones that the enemy felt.
 */
final class DuelReplay {
  final RecordedDuel duel;

  private final int delayTicks;
  private final Track track;
  private final Ensemble ensemble;

  /** By the tick of the aim. */
  private final Map<Long, Double> recordedHeadings = new HashMap<>();

  private int next;

  /**
   * Starts the duel.
   *
   * @param delayTicks 1 to aim a tick before each shot, as most robots do, or 0 to aim as it leaves
   * @param pupil is shown each shot once its wave has passed
   */
  DuelReplay(
      RecordedDuel duel, GunModels models, int delayTicks, BiConsumer<Shot, FeatureLog> pupil) {
    this.duel = duel;
    this.delayTicks = delayTicks;
    track = new Track(duel.rows().get(0).field().physics());
    Settings settings = new Settings();
    settings.capacity = duel.rows().size() + 2 * settings.window;
    ensemble =
        new Composition(settings, track) {
          @Override
          protected Model patternModel() {
            return models.pattern();
          }

          @Override
          protected Model knnModel() {
            return models.knn();
          }

          @Override
          protected void learnHits(Ensemble guns) {
            guns.addLearner(shot -> shot.addHitTo(hits, recordedOffset(shot)));
            guns.addLearner(shot -> pupil.accept(shot, logs.featureLog()));
          }
        }.build(List.of());
  }

  /** Plays on until the next shot has been fired, and returns false if there is none. */
  boolean fire() {
    List<Row> rows = duel.rows();
    while (next < rows.size()) {
      int at = next++;
      scan(rows.get(at), at == 0 || rows.get(at - 1).round() != rows.get(at).round());
      int from = at + delayTicks;
      if (from < rows.size() && duel.powers().get(from) > 0 && !track.isDisabled()) {
        recordedHeadings.put(track.tick(), rows.get(from + 1).shotHeadingRadians());
        Row shooter = rows.get(from);
        ensemble.aimRadians(
            shooter.shooterX(), shooter.shooterY(), duel.powers().get(from), delayTicks);
      }
      if (duel.powers().get(at) > 0) {
        ensemble.fired(duel.powers().get(at));
        return true;
      }
    }
    return false;
  }

  /** Returns what a replay gun has learned of this enemy. */
  Adaptation adaptation(int gun) {
    return ensemble.replayGuns().get(gun).metric.adaptation;
  }

  private void scan(Row row, boolean startsRound) {
    if (startsRound) {
      track.newRound(row.field().width(), row.field().height());
    }
    track.scan(
        row.tick(),
        row.shooterX(),
        row.shooterY(),
        row.x(),
        row.y(),
        row.headingRadians(),
        row.velocity(),
        row.energy(),
        ensemble);
  }

  /** A recording without its bullets' headings leaves the gun its own. */
  private double recordedOffset(Shot shot) {
    double heading = recordedHeadings.getOrDefault(shot.scanTick(), Double.NaN);
    return Double.isNaN(heading) ? shot.offset() : shot.wave.offsetRadians(heading);
  }
}
