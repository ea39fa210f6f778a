package reprise.tactics.internal.melee;

import org.jspecify.annotations.Nullable;

/**
 * How one enemy of a melee aims, as a rate for each of {@link Bearings}' guesses. We see only the
 * bullets that hit us, and we are hit where we did not dodge. So a rate is the hits that a guess
 * explains, over the hits that it would have made had it been right every time.
 */
final class EnemyAim {
  /** The rates before any hit, by guess. The last is of the shots at others, which we all meet. */
  private static final double[] PRIOR = {
    0.05, 0.09, 0.03, 0.06, 0.01, 0.03, 0.03, 0.16, 0.38, 0.14, 0.02, 1
  };

  /** The prior counts as much as this many hits foreseen. */
  private static final double PRIOR_WEIGHT = 3;

  /** The chance at first that it shoots at us when another robot is nearer. */
  private static final double PRIOR_ANYWAY = 0.03;

  private final double[] hits = new double[Bearings.GUESSES];
  private final double[] foreseen = new double[Bearings.GUESSES];
  private double hitsAnyway;
  private double foreseenAnyway;

  private final @Nullable EnemyAim common;

  /** Starts from the aim of all enemies, and teaches that too. That one has none. */
  EnemyAim(@Nullable EnemyAim common) {
    this.common = common;
  }

  double rate(int guess) {
    double prior = common == null ? PRIOR[guess] : common.rate(guess);
    double weight = guess == Bearings.STRAY ? 2 * PRIOR_WEIGHT : PRIOR_WEIGHT;
    return (prior * weight + hits[guess]) / (weight + foreseen[guess]);
  }

  /** The chance that a shot is meant for us, from the chance that we are the nearest. */
  double atUs(double nearest) {
    return nearest + (1 - nearest) * anyway();
  }

  /** Takes a wave that has reached us, with each guess's share of bullets that met our body. */
  void onMet(double[] shares, double nearest) {
    double atUs = atUs(nearest);
    for (int guess = 0; guess < Bearings.STRAY; guess++) {
      foreseenAnyway += (1 - nearest) * rate(guess) * shares[guess];
      foreseen[guess] += atUs * shares[guess];
    }
    foreseen[Bearings.STRAY] += (1 - atUs) * shares[Bearings.STRAY];
    if (common != null) {
      common.onMet(shares, nearest);
    }
  }

  /** Takes a hit, with each guess's share of bullets that flew much as this one did. */
  void onHit(double[] shares, double nearest) {
    double atUs = atUs(nearest);
    double aimed = 0;
    for (int guess = 0; guess < Bearings.STRAY; guess++) {
      aimed += atUs * rate(guess) * shares[guess];
    }
    double stray = (1 - atUs) * rate(Bearings.STRAY) * shares[Bearings.STRAY];
    double all = aimed + stray + Double.MIN_NORMAL;
    for (int guess = 0; guess < Bearings.STRAY; guess++) {
      hits[guess] += atUs * rate(guess) * shares[guess] / all;
    }
    hits[Bearings.STRAY] += stray / all;
    hitsAnyway += aimed / all * (1 - nearest / atUs);
    if (common != null) {
      common.onHit(shares, nearest);
    }
  }

  private double anyway() {
    double prior = common == null ? PRIOR_ANYWAY : common.anyway();
    return Math.min(
        1, (prior * 2 * PRIOR_WEIGHT + hitsAnyway) / (2 * PRIOR_WEIGHT + foreseenAnyway));
  }
}
