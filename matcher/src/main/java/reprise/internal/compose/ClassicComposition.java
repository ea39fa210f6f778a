package reprise.internal.compose;

import java.util.Collections;
import java.util.List;
import reprise.internal.guns.HeadingGun;
import reprise.internal.guns.PatternPaths;
import reprise.internal.guns.ReplayGun;
import reprise.internal.guns.Settings;
import reprise.internal.model.Priors;
import reprise.internal.scan.Track;
import reprise.internal.vote.Ensemble;
import reprise.internal.weigh.Metric;

/**
 * The textbook gun: pattern matches that count alike, and the fallback only where there is none.
 */
public final class ClassicComposition extends Composition {
  /** Starts a gun that follows a track. */
  public ClassicComposition(Settings settings, Track track) {
    super(settings, track);
  }

  @Override
  public HeadingGun fallback(String name) {
    return new HeadingGun(name, true);
  }

  @Override
  protected List<ReplayGun> replayGuns() {
    PatternPaths source = new PatternPaths(logs, settings);
    Metric alike = new Metric(Priors.NONE, Collections.emptyList(), source.mostPaths());
    return Collections.singletonList(new ReplayGun(PATTERN, source, alike, 0, 1));
  }

  @Override
  protected void learnWeights(Ensemble ensemble) {}

  @Override
  protected void learnHits(Ensemble ensemble) {}
}
