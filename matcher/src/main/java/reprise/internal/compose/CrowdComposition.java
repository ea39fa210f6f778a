package reprise.internal.compose;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import reprise.internal.guns.ReplayGun;
import reprise.internal.guns.Settings;
import reprise.internal.scan.Surroundings;
import reprise.internal.scan.Track;
import reprise.internal.vote.Ensemble;
import reprise.internal.weigh.CrowdDifference;
import reprise.internal.weigh.Difference;
import reprise.internal.weigh.Metric;

/**
 * The small gun for one enemy of a crowd: k-NN alone, with half the paths, so that many fit in the
 * memory of one default gun. Its paths are weighed by the enemy's {@link Surroundings} as well.
 */
public final class CrowdComposition extends Composition {
  private static final int PATHS = 100;

  private final CrowdDifference difference;

  /** Starts a gun that follows a track. */
  public CrowdComposition(Settings settings, Track track, Surroundings around) {
    super(withoutPatterns(settings), track);
    difference = new CrowdDifference(around, track, logs.features, settings.capacity);
    logs.add(difference);
  }

  /** Keeps only the frames that an explanation shows. */
  private static Settings withoutPatterns(Settings settings) {
    settings.patternFrames = 2 * settings.window;
    return settings;
  }

  @Override
  protected List<ReplayGun> replayGuns() {
    return Collections.singletonList(knnGun());
  }

  @Override
  protected int paths(int most) {
    return Math.min(most, PATHS);
  }

  @Override
  protected Metric metric(Map<Difference, float[]> differences, int paths) {
    differences.put(difference, CrowdDifference.priors());
    return super.metric(differences, paths);
  }

  /** Most waves carry no bullet at this enemy, so it cannot have felt their hits. */
  @Override
  protected void learnHits(Ensemble ensemble) {}
}
