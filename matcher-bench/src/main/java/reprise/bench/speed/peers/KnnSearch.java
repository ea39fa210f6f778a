package reprise.bench.speed.peers;

import java.util.Arrays;
import java.util.stream.IntStream;
import reprise.internal.features.Features;
import reprise.internal.index.KnnTree;
import reprise.internal.model.Columns;
import reprise.internal.model.Model;
import reprise.match.KnnIndex;
import reprise.match.Neighbours;

/**
 * The default gun's k-NN search, exact and over the whole log: its features, under the weights that
 * it starts from. A frame enters {@link #HORIZON} ticks late, and evicts the oldest. As in the gun,
 * it enters even if a break follows it. The score is the weighted sum of squares.
 */
abstract class KnnSearch implements Contestant.Search {
  /** Whole numbers, so that the kd-tree's integer sums are the index's distances exactly. */
  private static final int[] SQUARED_WEIGHTS = squaredWeights();

  final int[] query = new int[Features.SEARCHED];
  private final int[] ripe = new int[Features.SEARCHED];
  private long newest = -1;

  /** Adds a frame's features, and evicts the oldest if there is no room. */
  abstract void add(int[] levels, long frame);

  @Override
  public final void append(RecordedFrames recorded, int index) {
    recorded.copyFeatures(index, query);
    if (++newest >= HORIZON) {
      recorded.copyFeatures(Math.floorMod(index - HORIZON, recorded.size()), ripe);
      add(ripe, newest - HORIZON);
    }
  }

  private static int[] squaredWeights() {
    double[] weights =
        IntStream.range(0, Features.SEARCHED)
            .mapToDouble(
                feature -> Math.max(0, Math.sinh(Model.KNN.mean(Columns.FIRST_FEATURE + feature))))
            .toArray();
    double squares = Arrays.stream(weights).map(weight -> weight * weight).sum();
    return Arrays.stream(weights)
        .mapToInt(weight -> (int) Math.round(weight * weight / squares * KnnTree.WEIGHT_SUM))
        .toArray();
  }

  /** In the library's public index. */
  static final class InIndex extends KnnSearch {
    private final double[] point = new double[Features.SEARCHED];
    private final KnnIndex index;
    private final Neighbours nearest;

    InIndex(int frames, int k) {
      KnnIndex.Builder builder = KnnIndex.builder().capacity(frames - HORIZON);
      for (int feature = 0; feature < Features.SEARCHED; feature++) {
        builder.feature(
            "number " + feature, 0, KnnTree.TOP_LEVEL, Math.sqrt(SQUARED_WEIGHTS[feature]));
      }
      index = builder.build();
      nearest = new Neighbours(k);
    }

    @Override
    void add(int[] levels, long frame) {
      index.add(point(levels), (double) frame);
    }

    @Override
    public int search() {
      index.find(point(query), nearest);
      return nearest.size();
    }

    @Override
    public long frame(int rank) {
      return (long) nearest.value(rank);
    }

    @Override
    public int score(int rank) {
      double levels = nearest.distance(rank) * KnnTree.TOP_LEVEL;
      return (int) Math.round(levels * levels);
    }

    private double[] point(int[] levels) {
      for (int feature = 0; feature < point.length; feature++) {
        point[feature] = levels[feature];
      }
      return point;
    }
  }

  /** In a kd-tree. */
  static final class InKdTree extends KnnSearch {
    private final int capacity;
    private final KdTree tree;
    private final Ranking best;

    InKdTree(int frames, int k) {
      capacity = frames - HORIZON;
      tree = KdTree.euclidean(SQUARED_WEIGHTS, capacity);
      best = new Ranking(k);
    }

    @Override
    void add(int[] levels, long frame) {
      tree.evict(frame - capacity);
      tree.add(levels, frame);
    }

    @Override
    public int search() {
      best.clear();
      tree.nearest(query, best);
      best.sort();
      return best.size();
    }

    @Override
    public long frame(int rank) {
      return best.frame(rank);
    }

    @Override
    public int score(int rank) {
      return best.score(rank);
    }
  }
}
