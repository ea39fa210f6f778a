package reprise.bench.report;

import java.util.List;
import reprise.internal.compose.Composition;
import reprise.internal.features.Features;
import reprise.internal.guns.ReplayGun;
import reprise.internal.guns.Settings;
import reprise.internal.scan.Track;
import reprise.internal.vote.Ensemble;
import reprise.physics.Body;
import reprise.replay.PositionLog;

/** The parts of the default gun that the report leaves out in turn, to show what each adds. */
enum Part {
  PATTERN_GUN,
  KNN_GUN,
  MANY_PATHS,
  MIRRORS,
  HIT_HISTORY,
  VISIT_HISTORY,
  LEARNING,
  VIRTUAL_GUN_STATS;

  /** The default gun without this part. */
  Composition leftOut(Settings settings, Track track) {
    return new Composition(settings, track) {
      @Override
      protected List<ReplayGun> replayGuns() {
        return switch (Part.this) {
          case PATTERN_GUN -> List.of(knnGun());
          case KNN_GUN -> List.of(patternGun());
          default -> super.replayGuns();
        };
      }

      @Override
      protected int paths(int most) {
        return Part.this == MANY_PATHS ? 1 : most;
      }

      @Override
      protected void logMirrored(PositionLog log, Body enemy, Features features) {
        if (Part.this == MIRRORS) {
          log.append(enemy, 1, 1);
        } else {
          super.logMirrored(log, enemy, features);
        }
      }

      @Override
      protected void learnGuns(Ensemble ensemble) {
        if (Part.this != VIRTUAL_GUN_STATS) {
          super.learnGuns(ensemble);
        }
      }

      @Override
      protected void learnWeights(Ensemble ensemble) {
        if (Part.this != LEARNING) {
          super.learnWeights(ensemble);
        }
      }

      @Override
      protected void learnVisits(Ensemble ensemble) {
        if (Part.this != VISIT_HISTORY) {
          super.learnVisits(ensemble);
        }
      }

      @Override
      protected void learnHits(Ensemble ensemble) {
        if (Part.this != HIT_HISTORY) {
          super.learnHits(ensemble);
        }
      }
    };
  }
}
