package reprise.gun;

/** A made-up round that runs all of a gun's code, so that the JVM loads and compiles it. */
final class WarmUp {
  /** The capacity of the gun that is exercised: small, so that it evicts. */
  static final int CAPACITY = 4000;

  private static final int TICKS = 4500;
  private static final int TICKS_PER_SHOT = 16;
  private static final double WIDTH = 800;
  private static final double HEIGHT = 600;
  private static final double ORBIT_RADIUS = 280;

  private WarmUp() {}

  /** Shows the gun an enemy that swings along an orbit, with a period that never quite repeats. */
  static void exercise(PatternGun gun) {
    double bearing = 0;
    for (int tick = 0; tick < TICKS; tick++) {
      if (tick % (TICKS / 3) == 0) {
        gun.newRound(WIDTH, HEIGHT);
      }
      double velocity =
          Math.max(-8, Math.min(8, 9 * Math.sin(tick / 7.0) + 6 * Math.sin(tick / 17.0)));
      bearing += velocity / ORBIT_RADIUS;
      gun.scan(
          tick,
          WIDTH / 2,
          HEIGHT / 2,
          WIDTH / 2 + ORBIT_RADIUS * Math.sin(bearing),
          HEIGHT / 2 + ORBIT_RADIUS * Math.cos(bearing),
          bearing + Math.PI / 2,
          velocity,
          100);
      if (tick % TICKS_PER_SHOT == 0) {
        gun.aim(WIDTH / 2, HEIGHT / 2, 2);
        gun.fired(2);
      }
    }
  }
}
