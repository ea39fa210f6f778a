package reprise.internal.compose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import reprise.internal.features.Features;
import reprise.internal.guns.HeadingGun;
import reprise.internal.guns.KnnPaths;
import reprise.internal.guns.Logs;
import reprise.internal.guns.PatternPaths;
import reprise.internal.guns.ReplayGun;
import reprise.internal.guns.Settings;
import reprise.internal.model.Columns;
import reprise.internal.model.Model;
import reprise.internal.scan.Track;
import reprise.internal.vote.Ensemble;
import reprise.internal.weigh.Difference;
import reprise.internal.weigh.FeatureDifference;
import reprise.internal.weigh.Metric;
import reprise.internal.weigh.Situation;
import reprise.internal.weigh.WaveHistory;
import reprise.physics.Body;
import reprise.replay.PositionLog;

/**
 * Puts the default gun together from its parts. Another gun, such as one with a part left out,
 * overrides the method that makes that part.
 */
public class Composition {
  /** The names of the replay guns. The k-NN gun goes by its released name. */
  public static final String PATTERN = "pattern";

  public static final String KNN = "context";

  /** Against random movement, hits rise with the paths up to about this many. */
  private static final int KNN_PATHS = 256;

  /** The hits by which the pattern gun must lead the k-NN gun to count as much. */
  private static final double HANDICAP = 15;

  protected final Settings settings;
  protected final Logs logs;
  protected final WaveHistory hits;

  private final WaveHistory visits;

  /** Starts a gun that follows a track. */
  public Composition(Settings settings, Track track) {
    this.settings = settings;
    logs = new Logs(settings, track);
    hits = new WaveHistory(logs.features, Columns.HITS);
    visits = new WaveHistory(logs.features, Columns.VISITS);
  }

  /** Returns the gun that aims while no match convinces. */
  public HeadingGun fallback(String name) {
    return new HeadingGun(name, false);
  }

  /** Allocates everything. Call it once. */
  public final Ensemble build(List<HeadingGun> headingGuns) {
    Ensemble ensemble = new Ensemble(logs, replayGuns(), headingGuns);
    learnGuns(ensemble);
    learnWeights(ensemble);
    learnHits(ensemble);
    learnVisits(ensemble);
    return ensemble;
  }

  protected List<ReplayGun> replayGuns() {
    return Arrays.asList(patternGun(), knnGun());
  }

  /** Long exact repeats, which decide against an enemy that follows a script. */
  protected final ReplayGun patternGun() {
    PatternPaths source = new PatternPaths(logs, settings);
    int k = paths(source.mostPaths());
    Metric metric = new Metric(patternModel(), differences(patternModel(), k), k);
    return new ReplayGun(PATTERN, source, metric, HANDICAP, 0.3);
  }

  /** The nearest neighbours, for an enemy that moves at random. */
  protected final ReplayGun knnGun() {
    int k = paths(KNN_PATHS);
    Model model = knnModel();
    List<Difference> differences = differences(model, k);
    addNetwork(differences, model);
    Metric metric = new Metric(model, differences, k);
    KnnPaths source = new KnnPaths(logs, settings.capacity, k, model, metric, this::logMirrored);
    return new ReplayGun(KNN, source, metric, 0, 1);
  }

  /** Logs a frame with the signs that its mirror images differ in. */
  protected void logMirrored(PositionLog log, Body enemy, Features features) {
    log.append(enemy, features.direction(), features.side());
  }

  /** How many paths a gun plays that could use this many. */
  protected int paths(int most) {
    return most;
  }

  protected Model patternModel() {
    return Model.PATTERN;
  }

  protected Model knnModel() {
    return Model.KNN;
  }

  /** Has the k-NN gun doubt the guess factors that enemies seldom reach from the present. */
  protected void addNetwork(List<Difference> differences, Model model) {
    differences.add(new Situation(logs.features, logs.featureLog(), model));
  }

  /** What any gun weighs its paths by. */
  private List<Difference> differences(Model model, int paths) {
    Difference features = new FeatureDifference(logs.features, logs.featureLog(), model, paths);
    return new ArrayList<>(Arrays.asList(features, hits, visits));
  }

  protected void learnGuns(Ensemble ensemble) {
    ensemble.addLearner(ensemble::recordHits);
  }

  protected void learnWeights(Ensemble ensemble) {
    ensemble.addLearner(ensemble::learnWeights);
  }

  protected void learnHits(Ensemble ensemble) {
    ensemble.addLearner(shot -> shot.addHitTo(hits, shot.bulletOffset()));
  }

  protected void learnVisits(Ensemble ensemble) {
    ensemble.addLearner(shot -> shot.addVisitTo(visits));
  }
}
