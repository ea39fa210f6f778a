package reprise.internal.vote;

import reprise.replay.KernelDensity;

/**
 * Chooses the angle. Each virtual gun gives a {@link KernelDensity}; those are added, weighted by
 * the guns' {@link VirtualGunStats}, and the peak is where to fire.
 */
final class Vote {
  /** A little less than the gun's turn in a tick, on both platforms. */
  private static final double TURN_RADIANS = Math.toRadians(19);

  /**
   * A heading that the gun cannot reach in time makes a robot fire a tick late, or miss. So one
   * that it can reach is taken, if that has at least this share of the best one's chance.
   */
  private static final double KEPT_CHANCE = 0.85;

  private static final int HEDGE_SAMPLES = 32;

  private final VirtualGunStats stats;
  private final double[] samples = new double[HEDGE_SAMPLES];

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

  /**
   * Moves a rough aim to the middle of the likeliest offsets that the gun can reach in one more
   * tick, since the next aim may well choose another peak. Its chance stays that of the best peak,
   * which is what the shot will have.
   */
  void hedge(Shot shot) {
    if (shot.leader >= shot.paths.length) {
      return;
    }
    double step = 2 * shot.wave.reachRadians() / samples.length;
    int width = (int) Math.min(samples.length, 2 * TURN_RADIANS / step);
    double sum = 0;
    double moment = 0;
    double most = 0;
    for (int i = 0; i < samples.length; i++) {
      double height = total.at((i + 0.5 - samples.length / 2.0) * step);
      samples[i] = height * height;
      sum += samples[i] - (i < width ? 0 : samples[i - width]);
      moment += i * samples[i] - (i < width ? 0 : (i - width) * samples[i - width]);
      if (sum > most) {
        most = sum;
        shot.offset = (moment / sum + 0.5 - samples.length / 2.0) * step;
      }
    }
  }

  /** Moves an aim that the gun cannot reach from an offset in one tick, if that costs little. */
  void keepNear(Shot shot, double gunOffset) {
    if (shot.leader >= shot.paths.length || Math.abs(shot.offset - gunOffset) <= TURN_RADIANS) {
      return;
    }
    double least = KEPT_CHANCE * shot.chance;
    for (int i = 0; i <= 2 * HEDGE_SAMPLES; i++) {
      double offset = gunOffset + TURN_RADIANS * (i - HEDGE_SAMPLES) / HEDGE_SAMPLES;
      double chance = total.at(offset);
      if (chance > least) {
        least = chance;
        shot.chance = chance;
        shot.offset = offset;
      }
    }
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
