package reprise.bench.speed.peers;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A bucket kd-tree, of the kind that Robocode's nearest-neighbour guns use: points lie side by side
 * in their leaf, a full leaf splits at the mean of its most varied dimension, and a search visits
 * the nearest bounding box first. Coordinates are from 0 to 32,767, and are packed four to a {@code
 * long}, whose <em>lanes</em> are compared at once.
 *
 * <p>Points leave in the order they came. Boxes then shrink and empty leaves go, so the tree does
 * not decay as the log evicts. Not thread safe.
 */
final class KdTree {
  private static final int LANES = 4;
  private static final long SIGNS = 0x8000_8000_8000_8000L;
  private static final long EVEN_LANES = 0x0000_FFFF_0000_FFFFL;

  // The fastest sizes on the bundled recording. Half or twice as many cost little more.
  private static final int MANHATTAN_BUCKET = 48;
  private static final int EUCLIDEAN_BUCKET = 96;

  /** A leaf's box shrinks once in this many of its evictions. */
  private static final int EVICTIONS_PER_BOX = 8;

  private final int bucket;
  private final boolean euclidean;
  private final int words;

  /** By lane, with zeros after the last dimension. */
  private final int[] weights;

  /** The point that is being added or searched for. */
  private final long[] packed;

  // The query's part of Σ w·q² + Σ w·x² − 2 Σ w·q·x, which is the Euclidean distance.
  private final long[] evenFactors;
  private final long[] oddFactors;
  private int queryNorm;

  /** The leaf that holds each frame, by the frame's number modulo the capacity. */
  private final @Nullable Node[] leaves;

  private Node root;

  /** The nodes still to visit: a heap with the lowest floor on top. */
  private Node[] queue = new Node[1];

  private int[] floors = new int[1];
  private int queued;

  private KdTree(int[] weights, int words, boolean euclidean, int capacity) {
    this.weights = Arrays.copyOf(weights, words * LANES);
    this.words = words;
    this.euclidean = euclidean;
    bucket = euclidean ? EUCLIDEAN_BUCKET : MANHATTAN_BUCKET;
    packed = new long[words];
    evenFactors = new long[words];
    oddFactors = new long[words];
    leaves = new Node[capacity];
    root = new Node(null);
  }

  /** Under the sum of the differences. */
  static KdTree manhattan(int dimensions, int capacity) {
    int[] ones = new int[dimensions];
    Arrays.fill(ones, 1);
    return new KdTree(ones, 2 * (1 + (dimensions - 1) / (2 * LANES)), false, capacity);
  }

  /** Under the weighted sum of their squares, which must fit an {@code int} for any two points. */
  static KdTree euclidean(int[] weights, int capacity) {
    return new KdTree(weights, 1 + (weights.length - 1) / LANES, true, capacity);
  }

  void add(int[] point, long frame) {
    pack(point);
    Node node = root;
    while (node.low != null && node.high != null) {
      node = point[node.splitDimension] <= node.splitValue ? node.low : node.high;
    }
    node.put(packed, 0, frame);
    Node above = node.parent;
    while (above != null && above.include(packed, 0)) {
      above = above.parent;
    }
    if (node.end - node.start >= bucket && !node.isOnePoint()) {
      node.split();
    }
  }

  /** Removes the frame, which must be the oldest, if it is in the tree. */
  void evict(long frame) {
    Node leaf = frame < 0 ? null : leaves[slot(frame)];
    if (leaf == null) {
      return;
    }
    leaves[slot(frame)] = null;
    leaf.start++;
    if (leaf.start < leaf.end && (leaf.start % EVICTIONS_PER_BOX != 0 || leaf.isOnePoint())) {
      return;
    }
    Node changed = leaf.start == leaf.end ? leaf.unlink() : leaf;
    for (Node node = changed; node != null; node = node.parent) {
      node.tighten();
    }
  }

  void nearest(int[] query, Ranking best) {
    pack(query);
    queryNorm = norm(packed, 0);
    for (int word = 0; euclidean && word < words; word++) {
      evenFactors[word] = factors(word * LANES);
      oddFactors[word] = factors(word * LANES + 1);
    }
    queued = 0;
    descend(root, 0, best);
    while (queued > 0 && floors[0] < best.bound()) {
      int floor = floors[0];
      descend(dequeue(), floor, best);
    }
  }

  /** Goes to the nearer child until a leaf. No point of the node is nearer than {@code floor}. */
  private void descend(Node node, int floor, Ranking best) {
    int bound = best.bound();
    while (node.low != null && node.high != null && floor < bound) {
      int toLow = distanceToBox(node.low.box, bound);
      int toHigh = distanceToBox(node.high.box, bound);
      if (Math.max(toLow, toHigh) < bound) {
        enqueue(toLow <= toHigh ? node.high : node.low, Math.max(toLow, toHigh));
      }
      floor = Math.min(toLow, toHigh);
      node = toLow <= toHigh ? node.low : node.high;
    }
    for (int i = node.start; i < node.end && floor < bound; i++) {
      int distance =
          euclidean
              ? queryNorm + node.norms[i] - 2 * product(node.points, i * words)
              : manhattanToPoint(node.points, i * words, bound);
      if (distance < bound) {
        best.add(node.frames[i], distance);
        bound = best.bound();
      }
    }
  }

  /**
   * The weighted dot product with the query. A multiplication takes two lanes, and leaves the sum
   * of their products in its high half.
   */
  private int product(long[] points, int offset) {
    long sum = 0;
    for (int word = 0; word < words; word++) {
      long lanes = points[offset + word];
      sum +=
          (lanes & EVEN_LANES) * evenFactors[word]
              + (lanes >>> Short.SIZE & EVEN_LANES) * oddFactors[word];
    }
    return (int) (sum >>> Integer.SIZE);
  }

  private long factors(int dimension) {
    long first = (long) weights[dimension] * lane(packed, 0, dimension);
    long second = (long) weights[dimension + 2] * lane(packed, 0, dimension + 2);
    return (first << Integer.SIZE) | second;
  }

  private int norm(long[] source, int offset) {
    int sum = 0;
    for (int word = 0; euclidean && word < words; word++) {
      sum += squares(source[offset + word], word);
    }
    return sum;
  }

  /** Gives up once it reaches {@code bound}. */
  private int manhattanToPoint(long[] points, int offset, int bound) {
    int sum = 0;
    for (int word = 0; word < words && sum < bound; word += 2) {
      sum +=
          total(
              differences(points[offset + word], packed[word])
                  + differences(points[offset + word + 1], packed[word + 1]));
    }
    return sum;
  }

  private int distanceToBox(long[] box, int bound) {
    int sum = 0;
    if (euclidean) {
      for (int word = 0; word < words && sum < bound; word++) {
        sum += squares(gaps(box, word), word);
      }
    } else {
      for (int word = 0; word < words && sum < bound; word += 2) {
        sum += total(gaps(box, word) + gaps(box, word + 1));
      }
    }
    return sum;
  }

  private long gaps(long[] box, int word) {
    return excess(box[word], packed[word]) + excess(packed[word], box[words + word]);
  }

  private int squares(long lanes, int word) {
    int a = (char) lanes;
    int b = (char) (lanes >>> 16);
    int c = (char) (lanes >>> 32);
    int d = (char) (lanes >>> 48);
    int first = word * LANES;
    return a * a * weights[first]
        + b * b * weights[first + 1]
        + c * c * weights[first + 2]
        + d * d * weights[first + 3];
  }

  private static int total(long lanes) {
    long halves = (lanes & EVEN_LANES) + (lanes >>> Short.SIZE & EVEN_LANES);
    return (int) (halves + (halves >>> Integer.SIZE));
  }

  /** In each lane, |a − b|. */
  private static long differences(long a, long b) {
    long signed = ((a | SIGNS) - b) ^ SIGNS;
    long negative = (signed & SIGNS) >>> (Short.SIZE - 1);
    return (signed ^ ((negative << Short.SIZE) - negative)) + negative;
  }

  /** In each lane, max(a − b, 0). */
  private static long excess(long a, long b) {
    long biased = (a | SIGNS) - b;
    long positive = biased & SIGNS;
    return biased & (positive - (positive >>> (Short.SIZE - 1)));
  }

  private static int lane(long[] source, int offset, int dimension) {
    return (char) (source[offset + dimension / LANES] >>> (dimension % LANES * Short.SIZE));
  }

  private void pack(int[] point) {
    Arrays.fill(packed, 0);
    for (int d = 0; d < point.length; d++) {
      packed[d / LANES] |= (long) point[d] << (d % LANES * Short.SIZE);
    }
  }

  private void enqueue(Node node, int floor) {
    if (queued == queue.length) {
      queue = Arrays.copyOf(queue, 2 * queued);
      floors = Arrays.copyOf(floors, 2 * queued);
    }
    int place = queued++;
    for (; place > 0 && floors[(place - 1) / 2] > floor; place = (place - 1) / 2) {
      move((place - 1) / 2, place);
    }
    queue[place] = node;
    floors[place] = floor;
  }

  private Node dequeue() {
    Node top = queue[0];
    int last = --queued;
    int place = 0;
    for (int child = 1; child < last; child = 2 * place + 1) {
      child += (floors[child + 1] - floors[child]) >>> (Integer.SIZE - 1);
      if (floors[child] >= floors[last]) {
        break;
      }
      move(child, place);
      place = child;
    }
    move(last, place);
    return top;
  }

  private void move(int from, int to) {
    queue[to] = queue[from];
    floors[to] = floors[from];
  }

  private int slot(long frame) {
    return (int) (frame % leaves.length);
  }

  /** A leaf, whose points from start to end are oldest first, or a stem with two children. */
  private final class Node {
    /** The lowest corner, and then the highest. */
    final long[] box = new long[2 * words];

    @Nullable Node parent;
    @Nullable Node low;
    @Nullable Node high;
    int splitDimension;
    int splitValue;
    long[] points = new long[bucket * words];
    long[] frames = new long[bucket];
    int[] norms = new int[bucket];
    int start;
    int end;

    Node(@Nullable Node parent) {
      this.parent = parent;
      tighten();
    }

    void put(long[] source, int offset, long frame) {
      if (end == frames.length) {
        int count = end - start;
        int room = count < bucket ? bucket : 2 * count;
        points = Arrays.copyOfRange(points, start * words, (start + room) * words);
        frames = Arrays.copyOfRange(frames, start, start + room);
        norms = Arrays.copyOfRange(norms, start, start + room);
        start = 0;
        end = count;
      }
      System.arraycopy(source, offset, points, end * words, words);
      norms[end] = norm(source, offset);
      frames[end++] = frame;
      leaves[slot(frame)] = this;
      include(source, offset);
    }

    void split() {
      tighten();
      if (isOnePoint()) {
        return;
      }
      double mostVaried = -1;
      int count = end - start;
      for (int d = 0; d < weights.length; d++) {
        long sum = 0;
        long squares = 0;
        for (int i = start; i < end; i++) {
          long value = lane(points, i * words, d);
          sum += value;
          squares += value * value;
        }
        double variance = weights[d] * (squares - (double) sum * sum / count);
        if (lane(box, 0, d) < lane(box, words, d) && variance > mostVaried) {
          mostVaried = variance;
          splitDimension = d;
          splitValue = (int) (sum / count);
        }
      }
      low = new Node(this);
      high = new Node(this);
      for (int i = start; i < end; i++) {
        Node child = lane(points, i * words, splitDimension) <= splitValue ? low : high;
        child.put(points, i * words, frames[i]);
      }
      points = new long[0];
      frames = points;
      norms = new int[0];
    }

    /** Gives the parent's place to this empty leaf's sibling, and returns the node above it. */
    @Nullable Node unlink() {
      if (parent == null || parent.low == null || parent.high == null) {
        return this;
      }
      Node sibling = parent.low == this ? parent.high : parent.low;
      Node above = parent.parent;
      sibling.parent = above;
      if (above == null) {
        root = sibling;
      } else if (above.low == parent) {
        above.low = sibling;
      } else {
        above.high = sibling;
      }
      return above;
    }

    void tighten() {
      Arrays.fill(box, 0, words, ~SIGNS);
      Arrays.fill(box, words, box.length, 0);
      if (low != null && high != null) {
        include(low.box, 0);
        include(low.box, words);
        include(high.box, 0);
        include(high.box, words);
        return;
      }
      for (int i = start; i < end; i++) {
        include(points, i * words);
      }
    }

    /** Returns whether the box grew. */
    boolean include(long[] source, int offset) {
      long growth = 0;
      for (int word = 0; word < words; word++) {
        long below = excess(box[word], source[offset + word]);
        long above = excess(source[offset + word], box[words + word]);
        box[word] -= below;
        box[words + word] += above;
        growth |= below | above;
      }
      return growth != 0;
    }

    boolean isOnePoint() {
      return Arrays.equals(box, 0, words, box, words, box.length);
    }
  }
}
