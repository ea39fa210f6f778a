package reprise.tactics.internal.melee;

/**
 * How one enemy of a melee aims, as a rate for each of {@link Bearings}' guesses. We see only the
 * bullets that hit us, and we are hit where we did not dodge. So a rate is the hits that a guess
 * explains, over the hits that it would have made had it been right every time.
 */
final class EnemyAim {
  /** The rates before any hit, by guess. The last is of the shots at others, which we all meet. */
  private static final double[] PRIOR = {
    0.12, 0.16, 0.08, 0.1, 0.08, 0.08, 0.05, 0.08, 0.09, 0.09, 0.07, 1
  };

  /** The prior counts as much as this many hits foreseen. */
  private static final double PRIOR_WEIGHT = 3;

  /** The chance at first that it shoots at us when another robot is nearer. */
  private static final double PRIOR_ANYWAY = 0.07;

  private final double[] hits = new double[Bearings.GUESSES];
  private final double[] foreseen = new double[Bearings.GUESSES];
  private double hitsAnyway;
  private double foreseenAnyway;

  double rate(int guess) {
    double weight = guess == Bearings.STRAY ? 2 * PRIOR_WEIGHT : PRIOR_WEIGHT;
    return (PRIOR[guess] * weight + hits[guess]) / (weight + foreseen[guess]);
  }

  /** The chance that a shot is meant for us, from the chance that we are the nearest. */
  double atUs(double nearest) {
    double anyway =
        (PRIOR_ANYWAY * 2 * PRIOR_WEIGHT + hitsAnyway) / (2 * PRIOR_WEIGHT + foreseenAnyway);
    return nearest + (1 - nearest) * Math.min(1, anyway);
  }

  /** Takes a wave that has reached us, with each guess's share of bullets that met our body. */
  void onMet(double[] shares, double nearest) {
    double atUs = atUs(nearest);
    for (int guess = 0; guess < Bearings.STRAY; guess++) {
      foreseenAnyway += (1 - nearest) * rate(guess) * shares[guess];
      foreseen[guess] += atUs * shares[guess];
    }
    foreseen[Bearings.STRAY] += (1 - atUs) * shares[Bearings.STRAY];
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
  }
}
