package reprise.tactics.internal.world;

/**
 * Finds the inactivity damage. The game takes it from every robot alike, so it is whatever our own
 * robot loses that nothing else explains.
 */
final class Inactivity {
  private static final double ROUNDING = 1e-6;

  private double explained;
  private double damage;
  private boolean draining;

  /** Notes a change of our energy whose cause we know. */
  void explain(double energyChange) {
    explained += energyChange;
  }

  /** Takes our energy's whole change over some ticks. */
  void onTurn(double energyChange, long ticks) {
    double drainedTicks = (explained - energyChange) / Rules.INACTIVITY_DAMAGE;
    double whole = Math.rint(drainedTicks);
    if (Math.abs(drainedTicks - whole) < ROUNDING && whole >= 0 && whole <= ticks) {
      draining = whole > 0;
    } else {
      // A wall or a sentry hides it. It is likeliest to go on as it was.
      whole = draining ? ticks : 0;
    }
    damage += whole * Rules.INACTIVITY_DAMAGE;
    explained = 0;
  }

  /** What each robot has lost to it in this round. */
  double damage() {
    return damage;
  }

  boolean isDraining() {
    return draining;
  }
}
