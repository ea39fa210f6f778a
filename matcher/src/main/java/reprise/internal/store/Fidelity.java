package reprise.internal.store;

/**
 * How far saved movement may stray from the truth, from the most to the least. Where bytes are few,
 * many rough frames hit more than a few close ones.
 */
enum Fidelity {
  ROUGH(0.9, 2, 50, 10, 4, 3, 5, 4, 6),
  FAIR(0.6, 1.5, 12, 2, 3, 4, 3, 2, 4),
  CLOSE(0.2, 0.3, 3, 0, 1, 2, 1, 1, 1),
  FINE(0.04, 0.05, 1, 0, 0, 0, 0, 0, 0);

  // The tolerances. Each is at least half of its step, or no order would meet it.
  final double speed;
  final double headingRadians;
  final double myPlace;
  final int powerSteps;

  // For the steps of the precision, from 0 to 7.
  final int speedExponent;
  final int turnExponent;
  final int placeExponent;
  final int mySpeedExponent;
  final int energyExponent;

  Fidelity(double speed, double degrees, double myPlace, int powerSteps, int... exponents) {
    this.speed = speed;
    headingRadians = Math.toRadians(degrees);
    this.myPlace = myPlace;
    this.powerSteps = powerSteps;
    speedExponent = exponents[0];
    turnExponent = exponents[1];
    placeExponent = exponents[2];
    mySpeedExponent = exponents[3];
    energyExponent = exponents[4];
  }
}
