package reprise.tactics.internal.shield;

/** The points that a round brings each side, when we fight in one way. */
final class Earnings {
  double ours;
  double theirs;

  /** The rounds that the means count as, and the most. */
  private double weight;

  private final double mostWeight;

  Earnings(double ours, double theirs, double weight, double mostWeight) {
    this.ours = ours;
    this.theirs = theirs;
    this.weight = weight;
    this.mostWeight = mostWeight;
  }

  void add(double ourPoints, double theirPoints) {
    weight = Math.min(mostWeight, weight + 1);
    ours += (ourPoints - ours) / weight;
    theirs += (theirPoints - theirs) / weight;
  }

  /** Our share of a battle that has had these points, if its other rounds go this way. */
  double share(double ourPoints, double theirPoints, int roundsLeft) {
    double ourTotal = ourPoints + roundsLeft * ours;
    return ourTotal / (ourTotal + theirPoints + roundsLeft * theirs);
  }
}
