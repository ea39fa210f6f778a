package reprise.internal.index;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoxTreeTest {
  private static final int FEATURES = 6;

  /** Streams of points that split, merge and exhaust the pools in different ways. */
  enum Stream {
    NOISE,
    DRIFT,
    JUMPS,
    REPEATS;

    int[] point(int index, Random random) {
      int[] point = new int[FEATURES];
      Arrays.setAll(
          point,
          feature ->
              switch (this) {
                case NOISE -> random.nextInt(256);
                case DRIFT -> (index / (40 << feature) + random.nextInt(4)) % 256;
                case JUMPS -> (index / 30_000 * 67 * (feature + 1) + random.nextInt(24)) % 256;
                case REPEATS -> random.nextInt(index / 50_000 % 2 == 0 ? 2 : 5) * 60;
              });
      return point;
    }
  }

  /** The log is long enough for two levels of boxes, and is renewed twice over. */
  @ParameterizedTest
  @EnumSource(Stream.class)
  void findsWhatAPlainSearchFinds(Stream stream) {
    int capacity = 50_000;
    var random = new Random(21);
    var tree = new KnnTree(capacity, FEATURES);
    var out = new Shortlist(300);
    assertThat(tree.leaves.groups.above).isNotNull();
    List<int[]> points = new ArrayList<>();
    int[] weights = {};
    for (int index = 0; index < 3 * capacity; index++) {
      if (index % 20_000 == 0) {
        weights = random.ints(FEATURES, -500, 5_000).map(weight -> Math.max(0, weight)).toArray();
        tree.setWeights(weights);
      }
      points.add(stream.point(index, random));
      tree.add(points.get(index));
      // Two in a row, since a search starts from what the last one found.
      if (index % 9_001 < 2) {
        int[] query = stream.point(index - random.nextInt(1 + index / 8), random);
        int k = index / 9_001 % 3 == 0 ? 1 : 1 + random.nextInt(300);
        int leastAge = random.nextInt(100);
        assertThat(tree.search(query, k, leastAge, Integer.MAX_VALUE, out)).isTrue();
        assertThat(keys(out.ranking))
            .as("at point %d", index)
            .isEqualTo(plainKeys(points, capacity, weights, query, k, leastAge));
      }
    }
  }

  @Test
  void scoresARepeatedPointOnce() {
    var tree = new KnnTree(100_000, 2);
    tree.setWeights(new int[] {1, 1});
    for (int i = 0; i < 150_000; i++) {
      tree.add(new int[] {i % 10, 7});
    }
    var out = new Shortlist(200);
    assertThat(tree.search(new int[] {200, 200}, 200, 0, 100, out)).isTrue();
    assertThat(IntStream.range(0, 200).map(out.ranking::age))
        .isEqualTo(IntStream.range(0, 200).map(rank -> 10 * rank).boxed().toList());
  }

  /** What an earlier search found must not make a limited one give up what it finds. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 100})
  void aLimitedSearchFindsItsPointsAfterAnyOtherSearch(int equalPoints) {
    var random = new Random(21);
    var tree = new KnnTree(30_000, 12);
    var out = new Shortlist(25);
    tree.setWeights(IntStream.generate(() -> 1).limit(12).toArray());
    int[] still = new int[12];
    IntStream.range(0, equalPoints).forEach(point -> tree.add(still));
    tree.search(still, 25, 0, 3_000, out);
    IntStream.range(0, 29_000).forEach(point -> tree.add(random.ints(12, 0, 256).toArray()));
    for (int search = 0; search < 20; search++) {
      int k = search % 3 == 2 ? 1 : 25;
      tree.search(random.ints(12, 0, 256).toArray(), k, 30, 3_000, out);
      assertThat(out.ranking.size()).isEqualTo(k);
      assertThat(tree.work()).isLessThanOrEqualTo(3_000);
    }
  }

  @Test
  void countsTheRepeatsThatItPassesOver() {
    var tree = new KnnTree(10_000, 1);
    IntStream.range(0, 10_000).forEach(point -> tree.add(new int[1]));
    assertThat(tree.search(new int[1], 1, 9_000, 2_000, new Shortlist(1))).isFalse();
  }

  /** Each split here makes the newest leaf one deeper: 800 deep, with no rotation. */
  @Test
  void staysShallowWhenEveryPointGoesTheSameWay() {
    var planes = new Planes(801);
    planes.clear(0);
    for (int leaf = 0; leaf < 800; leaf++) {
      planes.branch(leaf, leaf + 1, 0, leaf + 1);
    }
    for (int leaf = 0; leaf <= 800; leaf++) {
      assertThat(planes.leafFor(new int[] {leaf})).isEqualTo(leaf);
      assertThat(IntStream.iterate(leaf, node -> node != Planes.NONE, planes::parent))
          .hasSizeLessThan(64);
    }
  }

  private static long[] keys(Ranking ranking) {
    return IntStream.range(0, ranking.size())
        .mapToLong(rank -> (long) ranking.square(rank) << 32 | ranking.age(rank))
        .toArray();
  }

  private static long[] plainKeys(
      List<int[]> points, int capacity, int[] weights, int[] query, int k, int leastAge) {
    return IntStream.range(leastAge, Math.min(capacity, points.size()))
        .mapToLong(age -> square(points.get(points.size() - 1 - age), query, weights) << 32 | age)
        .sorted()
        .limit(k)
        .toArray();
  }

  private static long square(int[] point, int[] query, int[] weights) {
    long sum = 0;
    for (int feature = 0; feature < FEATURES; feature++) {
      int gap = point[feature] - query[feature];
      sum += (long) weights[feature] * gap * gap;
    }
    return sum;
  }
}
