package reprise.tactics.internal.firepower;

import reprise.physics.Physics;

/**
 * One robot's hits in a battle, beside those that a random aim would have had. From that follows
 * its chance of a hit at any distance and power.
 */
final class HitRate {
  /** The prior counts as about a dozen shots at the usual distance. */
  private static final double PRIOR = 0.8;

  /** What the counts keep of their past at each shot. */
  private static final double KEEP = 0.9985;

  private static final double SUREST = 0.95;

  private double hits;
  private double randomHits = PRIOR;

  /** Starts as so many times better than a random aim. */
  HitRate(double skill) {
    hits = skill * PRIOR;
  }

  void onShot(double distance, double power) {
    hits *= KEEP;
    randomHits = KEEP * randomHits + randomChance(distance, power);
  }

  void onHits(int count) {
    hits += count;
  }

  double chance(double distance, double power) {
    return Math.min(SUREST, hits / randomHits * randomChance(distance, power));
  }

  /** The hits that {@link #chance} rests on. */
  double evidence() {
    return Math.max(1, hits);
  }

  private static double randomChance(double distance, double power) {
    // The first two terms of the escape angle's arcsine.
    double sine = Physics.MAX_SPEED / Physics.bulletSpeed(power);
    return Math.min(1, Physics.HALF_WIDTH / (distance * sine * (1 + sine * sine / 6)));
  }
}
