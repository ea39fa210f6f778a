package reprise.internal.store;

/** The steps in which a file gives movement. The file names them, each as a power of two. */
final class Precision {
  private static final int EXPONENT_BITS = 3;

  final double speed;
  final double turnRadians;

  /** Of the enemy's position. */
  final double place;

  /** Of our own velocity along an axis. */
  final double mySpeed;

  final double energy;

  /** Codes a fidelity's steps. */
  Precision(Coder coder, Fidelity fidelity) {
    speed = step(coder, 1.0 / 16, fidelity.speedExponent);
    turnRadians = step(coder, Math.toRadians(1.0 / 64), fidelity.turnExponent);
    place = step(coder, 0.5, fidelity.placeExponent);
    mySpeed = step(coder, 1.0 / 16, fidelity.mySpeedExponent);
    energy = step(coder, 0.5, fidelity.energyExponent);
  }

  private static double step(Coder coder, double finest, int exponent) {
    return finest * (1 << coder.bits(EXPONENT_BITS, exponent));
  }
}
