package reprise.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Holds the index to a plain scan of the points in doubles. */
class KnnIndexPropertiesTest {
  /** Made-up points, from 0 to 1 or beyond, that are hard on a tree. */
  enum Points {
    EQUAL,
    /** Few different points, so many ties. */
    COARSE,
    /** The corners, whose distances are the largest that can overflow. */
    EXTREME,
    /** Always onwards, so that the old leaves drain and the tree leans. */
    DRIFTING,
    /** Equal for a long time, and then not. */
    PHASES,
    /** All within a level or two of the tree, which cannot tell them apart. */
    CROWDED,
    INSIDE,
    NOISE;

    double next(int count, Random random) {
      return switch (this) {
        case EQUAL -> 0.4;
        case COARSE -> random.nextInt(3) / 2.0;
        case EXTREME -> random.nextBoolean() ? Double.NEGATIVE_INFINITY : 1e30;
        case DRIFTING -> count % 9000 / 9000.0 + random.nextDouble(0.01);
        case PHASES -> (count / 1500 % 2 == 0 ? EQUAL : NOISE).next(count, random);
        case CROWDED -> random.nextDouble(0.3, 0.305);
        case INSIDE -> random.nextDouble();
        case NOISE -> random.nextDouble(-0.1, 1.1);
      };
    }
  }

  record Found(int number, double distance) {}

  private final List<double[]> points = new ArrayList<>();

  @Property(seed = "1", tries = 100)
  void findsWhatAPlainScanFinds(
      @ForAll Points kind,
      @ForAll @IntRange(min = 1, max = 32) int mostFeatures,
      @ForAll @IntRange(min = 1, max = 300) int k,
      @ForAll long seed) {
    points.clear();
    var random = new Random(seed);
    int features = 1 + random.nextInt(mostFeatures);
    int capacity = 1 + random.nextInt(random.nextInt(4) == 0 ? 300 : 6000);
    double[] weights = weights(features, random);
    KnnIndex.Builder builder = KnnIndex.builder().capacity(capacity);
    for (double weight : weights) {
      builder.feature("any", 0, 1, weight);
    }
    KnnIndex index = builder.build();
    var out = new Neighbours(k);
    for (int search = 0; search < 10; search++) {
      for (int adds = random.nextInt(capacity / 2 + 50); adds > 0; adds--) {
        points.add(point(kind, features, random));
        index.add(points.get(points.size() - 1), points.size() - 1);
      }
      if (random.nextInt(3) == 0) {
        weights = weights(features, random);
        index.setWeights(weights);
      }
      double[] query = point(random.nextBoolean() ? kind : Points.NOISE, features, random);
      int leastAge = random.nextBoolean() ? 0 : random.nextInt(100);
      assertThat(index.size()).isEqualTo(Math.min(capacity, points.size()));
      List<Found> clamped = scan(query, weights, capacity, leastAge, true);
      List<Found> unclamped = scan(query, weights, capacity, leastAge, false);

      for (int work : new int[] {random.nextInt(3000), random.nextInt(30_000), Integer.MAX_VALUE}) {
        index.find(query, leastAge, work, out);
        assertThat(out.work()).isLessThanOrEqualTo(work);
        assertThat(out.isComplete() || work < Integer.MAX_VALUE).isTrue();
        Set<Integer> chosen = Set.copyOf(numbers(out));
        assertFinds(
            out,
            clamped.stream()
                .filter(found -> out.isComplete() || chosen.contains(found.number()))
                .toList(),
            query,
            weights);
        if (out.isExact()) {
          assertFinds(out, unclamped, query, weights);
        }
      }
      if (inside(query) && numbers(out).stream().map(points::get).allMatch(p -> inside(p))) {
        assertThat(out.isExact()).isTrue();
      }
    }
  }

  /** Different points at one distance may swap by a double's rounding. Equal points may not. */
  private void assertFinds(Neighbours out, List<Found> expected, double[] query, double[] weights) {
    assertThat(numbers(out))
        .hasSize(Math.min(out.capacity(), expected.size()))
        .doesNotHaveDuplicates();
    for (int rank = 0; rank < out.size(); rank++) {
      Found best = expected.get(rank);
      int number = (int) out.value(rank);
      double own = distance(points.get(number), query, weights, true);
      double error = Math.max(Math.abs(own - best.distance()), Math.abs(out.distance(rank) - own));
      boolean twin = Arrays.equals(points.get(number), points.get(best.number()));
      if (error > 1e-14 * own
          || out.age(rank) != points.size() - 1 - number
          || (number != best.number() && (own == 0 || (twin && isOnlyTie(expected, best))))) {
        fail("rank %d is %d at %s, not %s", rank, number, out.distance(rank), best);
      }
    }
  }

  /** Whether all the points at a point's distance equal it. */
  private boolean isOnlyTie(List<Found> all, Found one) {
    return all.stream()
        .filter(found -> Math.abs(found.distance() - one.distance()) <= 1e-14 * one.distance())
        .allMatch(found -> Arrays.equals(points.get(found.number()), points.get(one.number())));
  }

  private List<Found> scan(
      double[] query, double[] weights, int capacity, int leastAge, boolean clamp) {
    List<Found> all = new ArrayList<>();
    for (int i = points.size() - 1 - leastAge; i >= Math.max(0, points.size() - capacity); i--) {
      all.add(new Found(i, distance(points.get(i), query, weights, clamp)));
    }
    // The sort is stable, so the newest stays first.
    all.sort(Comparator.comparingDouble(Found::distance));
    return all;
  }

  private static double distance(double[] point, double[] query, double[] weights, boolean clamp) {
    double sum = 0;
    for (int i = 0; i < query.length; i++) {
      double difference = clamp ? clamped(point[i]) - clamped(query[i]) : point[i] - query[i];
      sum += weights[i] == 0 ? 0 : weights[i] * difference * weights[i] * difference;
    }
    return Math.sqrt(sum);
  }

  private static double clamped(double value) {
    return Math.max(0, Math.min(1, value));
  }

  private static boolean inside(double[] point) {
    return Arrays.stream(point).allMatch(value -> value == clamped(value));
  }

  private static List<Integer> numbers(Neighbours out) {
    return IntStream.range(0, out.size()).mapToObj(rank -> (int) out.value(rank)).toList();
  }

  /** Its features are floats, which the index keeps whole. */
  private double[] point(Points kind, int features, Random random) {
    return IntStream.range(0, features)
        .mapToDouble(i -> (float) kind.next(points.size(), random))
        .toArray();
  }

  /** Some are 0, now and then all, and some far larger than the rest. */
  private static double[] weights(int features, Random random) {
    double scale = random.nextInt(20) == 0 ? 0 : 1;
    if (random.nextInt(4) == 0) {
      return random.doubles(features, -4, 4).map(power -> Math.pow(10, power)).toArray();
    }
    return random
        .doubles(features)
        .map(chance -> scale * (chance < 0.2 ? 0 : chance > 0.98 ? 1e6 : 10 * chance))
        .toArray();
  }
}
