package reprise.tactics.internal.danger;

/**
 * How much of the enemy's fire each guess explains, by online expectation maximisation. A bullet
 * that we see counts for the guesses that expected it there, and a miss against those that expected
 * a hit.
 */
public final class Shares {
  /** The prior counts as this many bullets. */
  private static final double PRIOR_BULLETS = 3;

  /** No guess keeps less than this part of its prior share. */
  private static final double FLOOR = 0.03;

  private final double[] prior;
  private final double[] shares;
  private final double memory;

  /** Starts from a prior. The past never counts as more than {@code memory} bullets. */
  public Shares(double[] prior, double memory) {
    this.prior = prior;
    this.memory = memory;
    shares = prior.clone();
  }

  /** Returns a guess's share. */
  public double of(int guess) {
    return shares[guess];
  }

  /** Takes the chance that each guess gave to what has happened, after so many bullets seen. */
  public void learn(double[] likelihoods, int bullets) {
    double all = Double.MIN_NORMAL;
    for (int guess = 0; guess < shares.length; guess++) {
      all += shares[guess] * likelihoods[guess];
    }
    double rate = 1 / Math.min(memory, PRIOR_BULLETS + bullets);
    for (int guess = 0; guess < shares.length; guess++) {
      double blame = shares[guess] * likelihoods[guess] / all;
      shares[guess] =
          Math.max(FLOOR * prior[guess], shares[guess] + rate * (blame - shares[guess]));
    }
  }
}
