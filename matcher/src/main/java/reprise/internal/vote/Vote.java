package reprise.internal.vote;

import reprise.replay.KernelDensity;

/**
 * Chooses the angle. Each virtual gun gives a {@link KernelDensity}; those are added, weighted by
 * the guns' {@link VirtualGunStats}, and the peak is where to fire.
 */
final class Vote {
  private final VirtualGunStats stats;

  private final KernelDensity[] densities;
  private final KernelDensity total = new KernelDensity();
  private final double[] weights;

  Vote(VirtualGunStats stats, int guns) {
    this.stats = stats;
    weights = new double[guns];
    densities = new KernelDensity[guns];
    for (int gun = 0; gun < densities.length; gun++) {
      densities[gun] = new KernelDensity();
    }
  }

  /** Counts a shot's paths and its heading guns' offsets, and fills in the rest of it. */
  void decide(Shot shot) {
    total.reset(shot.wave);
    double allWeights = 0;
    for (int gun = 0; gun < weights.length; gun++) {
      densities[gun].reset(shot.wave);
      if (gun < shot.paths.length) {
        shot.paths[gun].cover(densities[gun]);
        shot.offsets[gun] = shot.paths[gun].size() == 0 ? Double.NaN : densities[gun].bestRadians();
      } else if (!Double.isNaN(shot.offsets[gun])) {
        // A heading gun names no chance, so its record stands in.
        double half = shot.wave.halfWidthRadians();
        densities[gun].add(shot.offsets[gun] - half, shot.offsets[gun] + half, stats.hitRate(gun));
      }
      weights[gun] = Double.isNaN(shot.offsets[gun]) ? 0 : stats.weight(gun);
      allWeights += weights[gun];
    }
    for (int gun = 0; gun < weights.length && allWeights > 0; gun++) {
      weights[gun] /= allWeights;
      total.add(densities[gun], weights[gun]);
    }
    double best = total.bestRadians();
    shot.leader = leaderAt(best);
    // A heading gun that leads is followed to the letter, not to the nearest bin.
    shot.offset = shot.leader < shot.paths.length ? best : shot.offsets[shot.leader];
    shot.chance = total.at(best);
  }

  /** The density of the last vote at an offset. */
  double heightAt(double offset) {
    return total.at(offset);
  }

  /** A gun's share of the last vote. */
  double share(int gun) {
    return weights[gun];
  }

  private int leaderAt(double offset) {
    int leader = 0;
    double most = Double.NEGATIVE_INFINITY;
    for (int gun = 0; gun < weights.length; gun++) {
      double weight = weights[gun] * densities[gun].at(offset);
      if (weights[gun] > 0 && weight > most) {
        leader = gun;
        most = weight;
      }
    }
    return leader;
  }
}
