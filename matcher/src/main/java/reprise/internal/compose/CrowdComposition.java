package reprise.internal.compose;

import java.util.Collections;
import java.util.List;
import reprise.internal.guns.ReplayGun;
import reprise.internal.guns.Settings;
import reprise.internal.model.Model;
import reprise.internal.model.Priors;
import reprise.internal.model.Table;
import reprise.internal.scan.Surroundings;
import reprise.internal.scan.Track;
import reprise.internal.vote.Ensemble;
import reprise.internal.weigh.CrowdDifference;
import reprise.internal.weigh.Difference;
import reprise.internal.weigh.Metric;

/**
 * The small gun for one enemy of a crowd: k-NN alone, with fewer paths, so that many fit in the
 * memory of one default gun. Its paths are weighed by the enemy's {@link Surroundings} as well.
 */
public final class CrowdComposition extends Composition {
  private static final int PATHS = 100;

  /** What the fit found of guess factors holds only for an enemy that moves by us. */
  private static final Model MODEL = Model.KNN.without(Table.SHIFTS, Table.GUESS_FACTORS);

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
  protected Model knnModel() {
    return MODEL;
  }

  @Override
  protected Metric metric(Priors priors, List<Difference> differences, int paths) {
    differences.add(difference);
    return super.metric(priors.with(CrowdDifference.priors()), differences, paths);
  }

  /** Most waves carry no bullet at this enemy, so it cannot have felt their hits. */
  @Override
  protected void learnHits(Ensemble ensemble) {}
}
