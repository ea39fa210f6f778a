package reprise.internal.guns;

import java.util.Arrays;
import java.util.BitSet;
import reprise.internal.features.Features;
import reprise.internal.index.KnnTree;
import reprise.internal.index.Shortlist;
import reprise.internal.model.Columns;
import reprise.internal.model.Model;
import reprise.internal.scan.Track;
import reprise.internal.weigh.Metric;
import reprise.internal.weigh.Paths;
import reprise.physics.Body;
import reprise.physics.Wave;
import reprise.replay.PlayItForward;
import reprise.replay.PositionLog;

/** k-NN: plays forward the moments whose {@link Features} were nearest to the present ones. */
public final class KnnPaths implements PathSource, Track.Listener {
  /** The search gets this share of the gun's work, and the paths get the rest. */
  private static final double SEARCH_SHARE = 0.15;

  /** With little work, the search gets up to this much or this share, to pay for a leaf or two. */
  private static final int LEAST_SEARCH_WORK = 2000 * Budget.POINT;

  private static final double MOST_SEARCH_SHARE = 0.6;

  /**
   * The search takes the learned weights again after this share of the log, or this many frames.
   */
  private static final double REWEIGH_SHARE = 1.0 / 16;

  private static final int REWEIGH_FRAMES = 500;

  /** Frames in a row tell the same story, so of each so many only the nearest is played. */
  private static final int GROUP_FRAMES = 2;

  /** The search finds this many neighbours for each path that is wanted. */
  private static final double NEIGHBOURS_PER_PATH = 1.4;

  /** A power of two, and several times the neighbours, so that few groups share an entry. */
  private static final int GROUP_ENTRIES = 2048;

  /** A path this far beyond the walls is blocked, and one this far is blocked all the way. */
  private static final float BLOCKED_UNITS = 10;

  private static final float BLOCKED_FOR_UNITS = 250;

  /** Brings the mere fact of a mirror to the size of the other differences. */
  private static final float MIRRORED = 0.4f;

  private final Body enemy;
  private final Features features;
  private final Budget budget;
  private final PositionLog positions;
  private final KnnTree tree;
  private final Shortlist neighbours;
  private final PlayItForward replay;
  private final long[] frames;
  private final int[] weights = new int[Features.SEARCHED];
  private final int[] point = new int[Features.SEARCHED];
  private final Model model;
  private final Metric metric;
  private final Signs signs;
  private final int[] groups = new int[GROUP_ENTRIES];

  /** Whether the enemy circled clockwise, by the low bits of a frame. */
  private final BitSet clockwise;

  private final int frameMask;
  private long reweighAt;

  /** Says in which mirror a frame is logged. */
  public interface Signs {
    /** Appends the enemy's newest frame. */
    void append(PositionLog log, Body enemy, Features features);
  }

  /** Has the logs keep up a search for k neighbours, by a metric's first weights. */
  public KnnPaths(Logs logs, int capacity, int k, Model model, Metric metric, Signs signs) {
    this.model = model;
    this.metric = metric;
    this.signs = signs;
    enemy = logs.track.enemy();
    features = logs.features;
    budget = logs.budget;
    positions = new PositionLog(capacity);
    tree = new KnnTree(capacity, Features.SEARCHED);
    frameMask = 2 * Integer.highestOneBit(capacity) - 1;
    clockwise = new BitSet(frameMask + 1);
    neighbours = new Shortlist((int) (NEIGHBOURS_PER_PATH * k));
    replay = new PlayItForward(k);
    frames = new long[k];
    logs.add(this);
  }

  @Override
  public void onFrame() {
    signs.append(positions, enemy, features);
    if (positions.newest() >= reweighAt) {
      reweigh();
    }
    clockwise.set((int) positions.newest() & frameMask, features.side() > 0);
    model.toPoint(features.values(), point);
    tree.add(point);
    budget.spendOnScan(Budget.INDEXED_FRAME);
  }

  @Override
  public void onBreak() {
    positions.markBreak();
  }

  @Override
  public void fill(Wave wave, int work, Paths out) {
    int searchWork =
        (int) Math.max(work * SEARCH_SHARE, Math.min(LEAST_SEARCH_WORK, work * MOST_SEARCH_SHARE));
    int k = Math.min(frames.length, (work - searchWork) / Budget.KNN_PATH);
    if (k == 0) {
      return;
    }
    model.toPoint(features.values(), point);
    tree.search(
        point,
        (int) (NEIGHBOURS_PER_PATH * k),
        PathSource.horizon(wave),
        searchWork / Budget.POINT,
        neighbours);
    int found = choose(k);

    replay.play(positions, frames, found, enemy, wave);
    budget.spend(Budget.POINT * tree.work() + Budget.KNN_PATH * found);
    for (int rank = 0; rank < found; rank++) {
      float beyond = (float) replay.beyondWalls(rank);
      out.add(
          frames[rank],
          rank,
          replay.lowRadians(rank),
          replay.highRadians(rank),
          Math.min(1, beyond / BLOCKED_UNITS),
          Math.min(1, beyond / BLOCKED_FOR_UNITS),
          clockwise.get((int) frames[rank] & frameMask) == (features.side() > 0) ? 0 : MIRRORED);
    }
  }

  @Override
  public boolean follow(Paths paths, int path, int moves, Body body) {
    return replay.place(paths.handle(path), moves, body);
  }

  /** Fills {@link #frames} with up to k neighbours of different groups, and counts them. */
  private int choose(int k) {
    Arrays.fill(groups, -1);
    int chosen = 0;
    for (int rank = 0; rank < neighbours.ranking.size() && chosen < k; rank++) {
      long frame = positions.newest() - neighbours.ranking.age(rank);
      int group = (int) (frame / GROUP_FRAMES);
      int entry = group & (GROUP_ENTRIES - 1);
      frames[chosen] = frame;
      chosen += groups[entry] == group ? 0 : 1;
      groups[entry] = group;
    }
    return chosen;
  }

  private double squaredWeight(int feature) {
    double weight = Math.max(0, metric.weight(Columns.FIRST_FEATURE + feature));
    return weight * weight;
  }

  private void reweigh() {
    double sum = 0;
    for (int feature = 0; feature < weights.length; feature++) {
      sum += squaredWeight(feature);
    }
    for (int feature = 0; feature < weights.length; feature++) {
      weights[feature] = (int) Math.round(squaredWeight(feature) / sum * KnnTree.WEIGHT_SUM);
    }
    tree.setWeights(weights);
    reweighAt = positions.newest() + Math.max(REWEIGH_FRAMES, (int) (tree.size() * REWEIGH_SHARE));
  }
}
