package reprise.internal.vote;

/**
 * The virtual guns' measured hits, with old ones fading, and the weight that those earn each gun.
 */
final class VirtualGunStats {
  /** What a record keeps of its past at each wave. */
  private static final double KEEP = 0.995;

  /** Each hit more than a rival multiplies a gun's weight by e to this power. */
  private static final double LEAD = 0.15;

  /** Until a gun has fired, its hit rate is taken to be that of one hit in this many shots. */
  private static final double PRIOR_SHOTS = 8;

  /** A gun with less than this share of the leader's weight gets less work in proportion. */
  private static final double FULL_WORK_WEIGHT = 0.1;

  /** That stops here, which leaves it enough to catch up. */
  private static final double LEAST_WORK = 0.125;

  /** With less than this share of the leader's weight, a gun rests if it keeps missing. */
  private static final double RESTING_WEIGHT = 0.3;

  // After the first few, each miss earns a longer rest. A hit ends the rest, and halves the misses.
  private static final int FREE_MISSES = 3;
  private static final int MOST_MISSES = 9;
  private static final int RESTING_WAVES_PER_MISS = 4;

  private final int[] misses;
  private final int[] restingWaves;
  private final double[] hits;
  private final double[] handicaps;
  private double shots;

  /** Gives each gun a lasting handicap, in hits. */
  VirtualGunStats(double[] handicaps) {
    this.handicaps = handicaps;
    misses = new int[handicaps.length];
    restingWaves = new int[handicaps.length];
    hits = new double[handicaps.length];
  }

  void record(Shot shot) {
    for (int gun = 0; gun < hits.length; gun++) {
      boolean hit = shot.hitsAt(shot.offsets[gun]);
      // A gun that rested keeps its hit rate.
      hits[gun] =
          hits[gun] * KEEP + (shot.rested[gun] ? hits[gun] / Math.max(1, shots) : hit ? 1 : 0);
      if (shot.rested[gun]) {
        restingWaves[gun] = Math.max(0, restingWaves[gun] - 1);
      } else {
        misses[gun] = hit ? misses[gun] / 2 : Math.min(MOST_MISSES, misses[gun] + 1);
        restingWaves[gun] = hit ? 0 : RESTING_WAVES_PER_MISS * (misses[gun] - FREE_MISSES);
      }
    }
    shots = shots * KEEP + 1;
  }

  /** Whether a gun counts for little, and has kept missing of late. */
  boolean rests(int gun) {
    return restingWaves[gun] > 0 && isBehind(gun);
  }

  /** Whether a gun counts for little beside the leader. */
  boolean isBehind(int gun) {
    return weightShare(gun) < RESTING_WEIGHT;
  }

  double hitRate(int gun) {
    return (hits[gun] + 1) / (shots + PRIOR_SHOTS);
  }

  /** The share of its usual work that a gun gets: all, unless it counts for next to nothing. */
  double workShare(int gun) {
    return Math.max(LEAST_WORK, Math.min(1, weightShare(gun) / FULL_WORK_WEIGHT));
  }

  /** A gun's weight as a share of the leader's. */
  private double weightShare(int gun) {
    double lead = 0;
    for (int other = 0; other < hits.length; other++) {
      lead = Math.max(lead, (hits[other] - handicaps[other]) - (hits[gun] - handicaps[gun]));
    }
    return Math.exp(-LEAD * lead);
  }

  /** A gun's weight, as against the other guns'. */
  double weight(int gun) {
    return Math.exp(LEAD * (hits[gun] - handicaps[gun]));
  }
}
