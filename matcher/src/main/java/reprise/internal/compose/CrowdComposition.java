package reprise.internal.compose;

import java.util.Collections;
import java.util.List;
import reprise.internal.guns.ReplayGun;
import reprise.internal.guns.Settings;
import reprise.internal.model.Model;
import reprise.internal.model.Table;
import reprise.internal.scan.Track;
import reprise.internal.vote.Ensemble;
import reprise.internal.weigh.Difference;

/**
 * The small gun for one enemy of a crowd: k-NN alone, with fewer paths, so that many fit in the
 * memory of one default gun.
 */
public final class CrowdComposition extends Composition {
  private static final int PATHS = 100;

  /** What the fit found of guess factors holds only for an enemy that moves by us. */
  private static final Model MODEL = Model.KNN.without(Table.SHIFTS);

  /** Starts a gun that follows a track. */
  public CrowdComposition(Settings settings, Track track) {
    super(withoutPatterns(settings), track);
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

  /** The network too knows only enemies that move by us. */
  @Override
  protected void addNetwork(List<Difference> differences, Model model) {}

  /** Most waves carry no bullet at this enemy, so it cannot have felt their hits. */
  @Override
  protected void learnHits(Ensemble ensemble) {}
}
