package reprise.internal.aim;

/**
 * Chooses the angle. Each virtual gun gives a {@link Density}; those are added, weighted by the
 * guns' {@link Standings}, and the peak is where to fire.
 */
final class Vote {
  final Standings standings;

  private final Density[] densities;
  private final Density total = new Density();
  private final double[] says;

  Vote(double[] handicaps) {
    standings = new Standings(handicaps);
    says = new double[handicaps.length];
    densities = new Density[handicaps.length];
    for (int gun = 0; gun < densities.length; gun++) {
      densities[gun] = new Density();
    }
  }

  /**
   * Counts a shot's paths and its given guns' offsets, and fills in the rest of it. At least one
   * gun must have something to say.
   */
  void decide(Shot shot) {
    total.reset(shot.wave);
    double allSays = 0;
    for (int gun = 0; gun < says.length; gun++) {
      densities[gun].reset(shot.wave);
      if (gun < shot.paths.length) {
        shot.offsets[gun] = coverPaths(densities[gun], shot.paths[gun]);
      } else if (!Double.isNaN(shot.offsets[gun])) {
        // A given gun names no chance, so its record stands in.
        double halfWidth = shot.wave.halfWidthOffset();
        densities[gun].cover(
            shot.offsets[gun] - halfWidth,
            shot.offsets[gun] + halfWidth,
            (float) standings.hitRate(gun));
        densities[gun].sum();
      }
      says[gun] = Double.isNaN(shot.offsets[gun]) ? 0 : standings.say(gun);
      allSays += says[gun];
    }
    for (int gun = 0; gun < says.length; gun++) {
      says[gun] /= allSays;
      total.add(densities[gun], (float) says[gun]);
    }
    int peak = total.peak();
    shot.leader = leaderAt(peak);
    // A given gun that leads is followed to the letter, not to the nearest bin.
    shot.offset = shot.leader < shot.paths.length ? total.offset(peak) : shot.offsets[shot.leader];
    shot.chance = total.bins[peak];
  }

  /** A gun's share of the last vote. */
  double share(int gun) {
    return says[gun];
  }

  /** Returns the offset that these paths alone would choose, or NaN if there are none. */
  private static double coverPaths(Density density, Paths paths) {
    for (int path = 0; path < paths.size; path++) {
      density.cover(paths.lows[path], paths.highs[path], paths.shares[path]);
    }
    density.sum();
    return paths.size == 0 ? Double.NaN : density.offset(density.peak());
  }

  private int leaderAt(int bin) {
    int leader = 0;
    double most = Double.NEGATIVE_INFINITY;
    for (int gun = 0; gun < says.length; gun++) {
      double weight = says[gun] * densities[gun].bins[bin];
      if (says[gun] > 0 && weight > most) {
        leader = gun;
        most = weight;
      }
    }
    return leader;
  }
}
